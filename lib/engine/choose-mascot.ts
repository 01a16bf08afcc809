import { targetOf } from "./boards";
import type { Refusal } from "./commands";
import type { Mascot } from "./mascots";
import { seatingOf } from "./sides";
import type { State } from "./state";

/** Teams are offered mascots until the first turn begins. A class that plays as one needs no team names. */
export function offersMascots(state: State): boolean {
  const isUnplayed = state.past.length === 0 && state.turn?.phase === "ready";
  return isUnplayed && seatingOf(state.rules) === "teams" && targetOf(state) === null;
}

/** With null, the team goes back to its usual name. */
export function chooseMascot(state: State, side: number, mascot: Mascot | null): State | Refusal {
  if (!offersMascots(state)) return "notNow";
  if (!state.sides[side]) return "noSuchSide";
  if (mascot && state.mascots?.some((it, other) => it === mascot && other !== side)) return "mascotTaken";
  const mascots = state.sides.map((_, it) => (it === side ? mascot : (state.mascots?.[it] ?? null)));
  return { ...state, mascots };
}
