import { targetOf } from "./boards";
import { scoreSheetOf } from "./score-sheet";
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

/** A player's own score and place. The place is null if the class plays together. */
export interface Rank extends Omit<Standing, "place"> {
  place: number | null;
}

/** Null for a student who has not been in the game. */
export function rankOf(state: State, player: number): Rank | null {
  const side = sideOf(state, player);
  if (side === undefined) return null;
  const { totals } = scoreSheetOf(state);
  const score = totals[side] ?? 0;
  const place = targetOf(state) === null ? 1 + totals.filter((other) => other > score).length : null;
  return { side, score, place };
}

/** The place that a player's own device shows. It is null while they have no points, or if the class plays together. */
export function standingOf(rank: Rank | null): Standing | null {
  return rank?.place && rank.score > 0 ? { ...rank, place: rank.place } : null;
}
