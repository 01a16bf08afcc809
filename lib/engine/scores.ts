import { countOf, isLeftToCount } from "./counts";
import { formatOf, isCounted, foulEndsTurn } from "./format-of";
import type { PointLine } from "./formats/format";
import type { Rules } from "./rules";
import { allTurns, scoringTurns, type Showing, type State, type Turn } from "./state";
import { stealPoints, thievesOf } from "./steals";

/**
 * The turn as it counts. A foul that would have ended it voids the words guessed after it. That is worked
 * out here and not stored, so that taking the foul back restores them.
 */
export function asCounted(turn: Turn, rules: Rules): Turn {
  const foul = foulEndsTurn(rules) ? turn.showings.findIndex(({ outcome }) => outcome === "fouled") : -1;
  if (foul < 0) return turn;
  const showings = turn.showings.map((showing, index) =>
    index > foul && showing.outcome === "guessed"
      ? { ...showing, outcome: "fouled" as const, guesses: [] }
      : showing,
  );
  return { ...turn, showings };
}

/** How the points of a turn add up. */
export function pointLines(turn: Turn, rules: Rules): PointLine[] {
  if (turn.isWarmUp) return [];
  const lines = [...formatOf(rules).points(asCounted(turn, rules), rules), ...stealPoints(turn)];
  return lines.filter(({ points }) => points !== 0);
}

/** One for each side. */
export function scores(state: State): number[] {
  const totals = state.sides.map(() => 0);
  const lines = allTurns(state).flatMap((turn) => pointLines(turn, state.rules));
  for (const { side, points } of [...lines, ...state.adjustments])
    totals[side] = (totals[side] ?? 0) + points;
  return totals;
}

/** Where many try a word at once, it counts once for each team, pair or student who got it. */
function timesGuessed(showing: Showing, rules: Rules): number {
  if (isCounted(rules)) return isLeftToCount(showing) ? (countOf(showing)?.right ?? 0) : 0;
  if (formatOf(rules).isSimultaneous) return showing.guesses.length;
  return Number(showing.outcome === "guessed" || thievesOf(showing).length > 0);
}

/** The number of words that count towards a shared target. */
export function wordsGuessed(state: State): number {
  return scoringTurns(allTurns(state))
    .flatMap((turn) => asCounted(turn, state.rules).showings)
    .reduce((sum, showing) => sum + timesGuessed(showing, state.rules), 0);
}
