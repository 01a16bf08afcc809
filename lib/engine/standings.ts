import { targetOf } from "./boards";
import { scores } from "./scores";
import { sideOf } from "./sides";
import type { State } from "./state";
import type { PodiumStep, SideView, Standing } from "./view-types";

const PODIUM_PLACES = [1, 2, 3];

/** From first place down. Nobody stands on it with no points, nor with a score that is kept off the screen. */
export function podiumOf(sides: SideView[]): PodiumStep[] {
  return PODIUM_PLACES.flatMap((place) => {
    const here = sides.flatMap((it, side) => (it.place === place ? side : []));
    const score = sides.find((it) => it.place === place)?.score ?? 0;
    return score > 0 ? { place, score, sides: here } : [];
  });
}

/** A player's own place, for their own device. It is null while they have no points, or if the class plays together. */
export function standingOf(state: State, player: number): Standing | null {
  const totals = scores(state);
  const side = sideOf(state, player);
  const score = totals[side ?? -1] ?? 0;
  if (side === undefined || score <= 0 || targetOf(state) !== null) return null;
  return { side, score, place: 1 + totals.filter((other) => other > score).length };
}
