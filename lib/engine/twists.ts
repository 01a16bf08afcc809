// Twists come out of the hat between turns, to keep a game open. They change the scores and nothing else.
import { formatOf } from "./format-of";
import type { Rules } from "./rules";
import { seatingOf } from "./sides";
import type { State } from "./state";

/** Whether a game with these rules and this many sides could have twists. */
export function allowsTwists(rules: Rules, sideCount: number): boolean {
  return seatingOf(rules) === "teams" && sideCount > 1 && !rules.isTraditional && rules.target === null;
}

/** Streaks and the final round come with the twists. */
export function hasTwists({ rules, sides }: State): boolean {
  return Boolean(rules.hasTwists) && allowsTwists(rules, sides.length);
}

/** How many turns a double or a rule lasts. A turn of Race is one word, so there it lasts until the seats change. */
export function twistTurns(rules: Rules): number {
  const { isSimultaneous, hasBoard, turnsPerCircle } = formatOf(rules);
  return isSimultaneous && !hasBoard ? turnsPerCircle : 1;
}
