import { useState } from "react";
import { useTable, type ShownTurn } from "../table-context";

/** One question of a show of hands: how many of this team's pairs got this word. */
export interface HandsStep {
  showing: number;
  side: number;
  pairs: number;
  count: number | undefined;
}

export interface HandsCursor {
  steps: HandsStep[];
  /** The step that is being asked. It equals the number of steps once all have been. */
  at: number;
  /** How many of the words have been turned over. */
  turnedOver: number;
  moveTo: (at: number) => void;
  record: (step: HandsStep, count: number) => void;
}

/**
 * Leads through a board's words. The place follows from the counts recorded so far, so that it is the same after a
 * reload or an undo, and on every screen. Skipping or going back moves it on this screen until the next command.
 */
export function useHands(turn: ShownTurn): HandsCursor {
  const { send, version } = useTable();
  const [moved, setMoved] = useState<{ at: number; version: number }>();
  const steps = turn.showings.flatMap(({ hands }, showing) =>
    turn.lineups.map(({ side }, index) => ({
      showing,
      side,
      pairs: turn.pairCounts[index] ?? 0,
      count: hands.find((it) => it.side === side)?.count,
    })),
  );
  const afterCounted = steps.findLastIndex(({ count }) => count !== undefined) + 1;
  const at = moved?.version === version ? moved.at : afterCounted;
  const furthest = steps[Math.max(at, afterCounted - 1)];
  return {
    steps,
    at,
    turnedOver: furthest ? furthest.showing + 1 : turn.showings.length,
    moveTo: (step) => setMoved({ at: Math.max(0, Math.min(steps.length, step)), version }),
    record: ({ showing, side }, count) => send({ type: "tally", turn: turn.number, showing, side, count }),
  };
}
