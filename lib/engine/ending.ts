import { LIMITS } from "@/lib/limits";
import { formatOf, gameMode } from "./format-of";
import { playable, refilled } from "./hat";
import type { Mode } from "./modes";
import type { Rules } from "./rules";
import { activeSides } from "./sides";
import type { State } from "./state";
import { changeoverMs, fitCircles, timeLeftMs } from "./timing";

/** The mode that the next turn needs a word for. Salon can always fall back on explaining. */
export function modeOf({ rules, filling }: State): Mode {
  return formatOf(rules).rounds?.[filling] ?? gameMode(rules);
}

/** Whether an empty hat is refilled, which lets every side have the same number of turns. */
export function refillsHat(rules: Rules): boolean {
  if (formatOf(rules).rounds || rules.ending.kind === "emptyHat") return false;
  return rules.ending.kind === "time" || !rules.isTraditional;
}

/**
 * Makes sure that the next turn has a word to draw, by refilling the hat or moving to the next round if the rules
 * allow. It returns undefined if there is no such word.
 */
export function stocked(state: State): State | undefined {
  const { rounds } = formatOf(state.rules);
  const refills = rounds ? rounds.length - 1 - state.filling : Number(refillsHat(state.rules));
  for (let next = state, count = 0; count <= refills; next = refilled(next), count++) {
    if (playable(next, modeOf(next)).length > 0) return next;
  }
  return undefined;
}

/** Whether the game stops before a turn in this circle. Some formats, and an empty hat or deck, stop mid-circle. */
export function isOver(state: State, next: { circle: number; isNewCircle: boolean }, at: number): boolean {
  const { rules, past } = state;
  const format = formatOf(rules);
  if (past.length >= LIMITS.tableTurns) return true;
  switch (rules.ending.kind) {
    case "circles":
      return next.circle >= rules.ending.circles;
    case "emptyHat":
      return format.isSpent?.(state, next.isNewCircle) ?? false;
    case "time": {
      const left = timeLeftMs(state, at) ?? 0;
      // Race plays one whole circle however late it is, and Everyone guesses one word.
      if (format.hasPrivateAnswers ? past.length === 0 : next.circle === 0) return false;
      if (format.stopsAfterAnyTurn) return left < 2 * changeoverMs(rules);
      return next.isNewCircle && fitCircles(rules, activeSides(state).length, left).circles === 0;
    }
  }
}
