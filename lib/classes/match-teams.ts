import { groupedBy } from "@/lib/grouped-by";

/** More than this share of the students must be with their own team. Teams dealt at random hardly ever reach it. */
const SAME_SHARE = 0.8;

/**
 * Says which of the `known` teams each side is, or undefined if these are other teams. Both hold students' ids.
 * Absences, newcomers and a few moves make no difference. A side of newcomers alone is null.
 */
export function matchTeams(sides: string[][], known: string[][]): (number | null)[] | undefined {
  const teamOf = new Map(known.flatMap((ids, team) => ids.map((id) => [id, team])));
  const placed = sides.map((ids) => ids.flatMap((id) => teamOf.get(id) ?? []));
  const largest = placed.map(
    (teams) => [...groupedBy(teams, (team) => team).values()].sort((a, b) => b.length - a.length)[0] ?? [],
  );
  const teams = largest.map(([team]) => team ?? null);
  const found = teams.filter((team) => team !== null);
  const isSame = largest.flat().length > SAME_SHARE * placed.flat().length;
  return isSame && found.length > 1 && new Set(found).size === found.length ? teams : undefined;
}
