import { scoreSheetOf, type TwistResult } from "./score-sheet";
import { isLive, type State } from "./state";
import { turnRulesFor, type TurnRule, type Twist } from "./twist-cards";
import { hasTwists, twistTurns } from "./twists";

export type DrawnTwist = Twist & TwistResult;

export interface TwistsView {
  /** The twist that has just come out of the hat. It is null once the next turn has begun. */
  drawn: DrawnTwist | null;
  /** The turn that is waiting is the first of the final round. It never has a twist as well. */
  opensFinalRound: boolean;
  isFinalRound: boolean;
  /** The rule for the turn that is waiting or in play. */
  rule: TurnRule | null;
  /** The sides whose points count double. */
  doubled: number[];
  shielded: number[];
  /** By side: how many words it has got in a row. */
  streaks: number[];
}

/** Null in a game with no twists, and once the game is over. */
export function twistsView(state: State): TwistsView | null {
  if (!hasTwists(state) || !isLive(state)) return null;
  const { turn, rules, finalFrom = Infinity } = state;
  const { results, doubles, shielded, streaks } = scoreSheetOf(state);
  const last = state.twists?.at(-1);
  const isWaiting = turn.phase === "ready";
  const result = results.get(turn.number);
  const rule = last?.kind === "rule" && turn.number < last.turn + twistTurns(rules) ? last.rule : null;
  return {
    drawn: isWaiting && last && result ? { ...last, ...result } : null,
    opensFinalRound: isWaiting && turn.number === finalFrom,
    isFinalRound: turn.number >= finalFrom,
    // A correction can move the turn into the next round, which has another mode.
    rule: rule && turnRulesFor(turn.task.mode).includes(rule) ? rule : null,
    doubled: doubles.flatMap((left, side) => (left > 0 ? side : [])),
    shielded: [...shielded],
    streaks,
  };
}
