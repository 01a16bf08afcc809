import { countOf, isLeftToCount } from "./counts";
import { formatOf, isCounted } from "./format-of";
import { asCounted } from "./points";
import type { Rules } from "./rules";
import { scoreSheetOf } from "./score-sheet";
import { allTurns, scoringTurns, type Showing, type State } from "./state";
import { thievesOf } from "./steals";

/** One for each side. */
export function scores(state: State): number[] {
  return [...scoreSheetOf(state).totals];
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
