import { presentIn, seatingOf } from "./sides";
import { allTurns, scoringTurns, type State } from "./state";

/**
 * For each side, the players whose score it is. Pairs are made anew when someone leaves or arrives, so a pair's
 * score belongs to those who played for it, wherever they sit at the end.
 */
export function scorers(state: State): number[][] {
  const members = state.sides.map((players, side) => {
    const present = presentIn(state, side);
    return present.length > 0 ? present : players;
  });
  if (seatingOf(state.rules) !== "pairs") return members;
  const played = state.sides.map(() => new Set<number>());
  for (const { lineups, showings } of scoringTurns(allTurns(state))) {
    if (showings.length === 0) continue;
    const [{ side, explainers, guessers }] = lineups;
    for (const player of [...explainers, ...guessers]) played[side]?.add(player);
  }
  return played.map((own, side) => {
    if (own.size === 0) return members[side] ?? [];
    // The third of a trio shares its score even if the game ended before their turn.
    const present = presentIn(state, side);
    const isWhole = [...own].every((player) => present.includes(player));
    const waiting = present.filter((player) => !played.some((it) => it.has(player)));
    return isWhole ? [...own, ...waiting] : [...own];
  });
}
