import { useEffect, useEffectEvent } from "react";
import { useTable, type ShownTurn } from "./table-context";
import type { Moment } from "./use-moment";

const AGAIN_MS = 2000;

/** Sends `timeUp` when the clock runs out, because the server has no timer. With a null `delayMs` it sends nothing. */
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
