import { useEffect, useEffectEvent, useRef } from "react";
import { useFrameFact } from "@/app/_play/shared/game-context";
import { useTable } from "@/app/_play/shared/table-context";
import type { TableSession } from "@/lib/client/table-session";
import { useScreen } from "./screen-context";

/** Stops a running turn while the Devices dialog covers it. A turn that was already paused stays paused. */
export function useDevicesPause(session: TableSession): void {
  const { isRoomOpen } = useScreen();
  const { turn } = useTable().view;
  const isAllPaused = useFrameFact((frame) => Boolean(frame?.game?.isPaused));
  const pausedTurn = useRef<number>(undefined);
  const follow = useEffectEvent((isCovered: boolean) => {
    if (isCovered && turn?.phase === "playing" && turn.clock.since !== null) {
      pausedTurn.current = turn.number;
      session.send({ type: "pause", turn: turn.number });
    } else if (!isCovered && pausedTurn.current !== undefined) {
      if (!isAllPaused) session.send({ type: "resume", turn: pausedTurn.current });
      pausedTurn.current = undefined;
    }
  });
  useEffect(() => follow(isRoomOpen), [isRoomOpen]);
}
