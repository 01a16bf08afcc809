import type { Seating } from "@/lib/engine/rules";
import { MAX_TEAMS, least } from "@/lib/engine/sides";

const TEAM_SIZE = 6;

export function mostTeams(students: number, smallestSide: number): number {
  return Math.max(2, Math.min(MAX_TEAMS, Math.floor(students / smallestSide)));
}

/** The default number of teams, which keeps each small enough for everyone to speak. */
export function usualTeams(students: number): number {
  return Math.max(2, Math.min(MAX_TEAMS, Math.round(students / TEAM_SIZE)));
}

/** The number of tables that brings each nearest to `size` students, without leaving anyone alone at one. */
export function tableCountFor(students: number, size: number): number {
  return Math.max(1, Math.min(Math.round(students / size), Math.floor(students / 2)));
}

/** Deals students in the given order, like cards. An odd number makes one trio among pairs. */
export function deal<T>(students: T[], seating: Seating, teams: number): T[][] {
  const count = { teams, pairs: Math.max(1, Math.floor(students.length / 2)), individuals: students.length }[
    seating
  ];
  return Array.from({ length: count }, (_, side) => students.filter((_, index) => index % count === side));
}

/** Teams that are made of whole pairs, which leaves at most one trio in the class. */
export function dealInPairs<T>(students: T[], teams: number): T[][] {
  return deal(deal(students, "pairs", 0), "teams", teams).map((pairs) => pairs.flat());
}

/** Updates sides that the teacher has arranged: absent students drop out, and new ones join the smallest side. */
export function redeal<T>(sides: T[][], present: T[], seating: Seating): T[][] {
  const kept = sides.map((side) => side.filter((student) => present.includes(student)));
  const loose = present.filter((student) => !kept.some((side) => side.includes(student)));
  if (seating === "individuals") return [...kept.flat(), ...loose].map((student) => [student]);
  if (seating === "pairs") {
    const whole = kept.filter(({ length }) => length > 1);
    const singles = [...kept.filter(({ length }) => length === 1).flat(), ...loose];
    if (singles.length === 0) return whole;
    const trio = whole.find(({ length }) => length > 2) ?? (singles.length === 1 ? whole.at(-1) : undefined);
    const pool = [...singles, ...(trio ?? [])];
    const rest =
      trio && pool.length > 3
        ? [trio.slice(0, 2), ...deal([...singles, ...trio.slice(2)], "pairs", 0)]
        : deal(pool, "pairs", 0);
    return [...whole.filter((side) => side !== trio), ...rest];
  }
  for (const student of loose) least(kept, ({ length }) => length)?.push(student);
  return kept;
}
