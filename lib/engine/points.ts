import { formatOf, foulEndsTurn } from "./format-of";
import type { PointLine } from "./formats/format";
import { onceUnderRules } from "./once-under-rules";
import type { Rules } from "./rules";
import type { Turn } from "./state";
import { stealPoints } from "./steals";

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

/** How the points of a turn add up, before any twists. */
export const pointLines = onceUnderRules((turn: Turn, rules): readonly PointLine[] => {
  if (turn.isWarmUp) return [];
  const lines = [...formatOf(rules).points(asCounted(turn, rules), rules), ...stealPoints(turn)];
  return lines.filter(({ points }) => points !== 0);
});
