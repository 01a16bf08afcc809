import { useEffect, useEffectEvent } from "react";
import { useTable, type ShownTurn } from "./table-context";
import type { Moment } from "./use-moment";

const AGAIN_MS = 2000;

/** Nothing on the server ticks, so a screen has to say that time is up. Null if this one may not. */
export function useBuzzer(turn: ShownTurn, moment: Moment | null, delayMs: number | null): void {
  const { send } = useTable();
  const buzz = useEffectEvent(() => send({ type: "timeUp", turn: turn.number }));
  const isOver = moment?.phase === "over";
  useEffect(() => {
    if (!isOver || delayMs === null) return;
    let timer = setTimeout(function again() {
      buzz();
      timer = setTimeout(again, AGAIN_MS);
    }, delayMs);
    return () => clearTimeout(timer);
  }, [isOver, delayMs]);
}
