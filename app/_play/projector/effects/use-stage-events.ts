import { useEffect, useEffectEvent, useRef } from "react";
import { useTable } from "@/app/_play/shared/table-context";
import { afterPaint } from "@/app/_play/shared/use-after-paint";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { eventsBetween, leaderOf, type StageEvent } from "./stage-events";

/** Calls `react` for each event at the table, once its result is on the screen, so that no effect holds up a key. */
export function useStageEvents(react: (event: StageEvent<ShownWord>) => void): void {
  const { view } = useTable();
  const last = useRef({ view, leader: leaderOf(view) });
  const onEvent = useEffectEvent(react);
  useEffect(() => {
    const { view: before, leader } = last.current;
    last.current = { view, leader: leaderOf(view) ?? leader };
    const events = eventsBetween(before, view, leader);
    if (events.length > 0) afterPaint(() => events.forEach((event) => onEvent(event)));
  }, [view]);
}
