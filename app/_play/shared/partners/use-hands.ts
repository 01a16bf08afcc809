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

/** Leads through a board's words. The place is after the last count, unless the referee has skipped or gone back. */
export function useHands(turn: ShownTurn): HandsCursor {
  const { send } = useTable();
  const steps = turn.showings.flatMap(({ hands }, showing) =>
    turn.lineups.map(({ side }, index) => ({
      showing,
      side,
      pairs: turn.pairCounts[index] ?? 0,
      count: hands.find((it) => it.side === side)?.count,
    })),
  );
  const afterCounted = steps.findLastIndex(({ count }) => count !== undefined) + 1;
  const at = turn.handsStep ?? afterCounted;
  const furthest = steps[Math.max(at, afterCounted - 1)];
  return {
    steps,
    at,
    turnedOver: furthest ? furthest.showing + 1 : turn.showings.length,
    moveTo: (step) =>
      send({ type: "askHands", turn: turn.number, step: Math.max(0, Math.min(steps.length, step)) }),
    record: ({ showing, side }, count) => send({ type: "tally", turn: turn.number, showing, side, count }),
  };
}
