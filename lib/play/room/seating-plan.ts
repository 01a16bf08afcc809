import { formatOf } from "@/lib/game/format-of";
import { seatingFault, type SeatingFault } from "@/lib/game/new-table";
import type { Rules } from "@/lib/game/rules";
import { least, seatingOf, smallestSide } from "@/lib/game/sides";
import { LIMITS } from "@/lib/limits";
import { deal, mostTeams, redeal, tableCountFor, usualTeams } from "../deal";
import type { GameSettings } from "../schemas";

interface Person {
  player: number;
  studentId: string | null;
}

function asPlayers(groups: string[][], people: Person[]): number[][] {
  const players = new Map(people.map(({ studentId, player }) => [studentId, player]));
  return groups.map((group) => group.flatMap((id) => players.get(id) ?? []));
}

/**
 * Who will sit at each table: those whom the teacher dealt, and at the smallest tables anyone else who has
 * taken a seat. A game with no class has only the latter.
 */
export function planOfTables(
  { tableSize, tables, sides }: GameSettings,
  people: Person[],
  seats: { player: number | null; status: string }[],
): number[][] {
  const plan = asPlayers(tableSize === null ? [sides.flat()] : tables, people);
  const others = seats.flatMap(({ player, status }) =>
    player === null || status !== "seated" || plan.flat().includes(player) ? [] : player,
  );
  while (tableSize !== null && tables.length === 0 && plan.length < tableCountFor(others.length, tableSize))
    plan.push([]);
  for (const player of others) least(plan, ({ length }) => length)?.push(player);
  return plan;
}

/** A small table has two teams, or in Three rounds plays as one if it cannot make two. */
export function sidesAtTable<T>(players: T[], rules: Rules): T[][] {
  return deal(players, seatingOf(rules), players.length >= 2 * smallestSide(rules) ? 2 : 1);
}

export function sidesOf(settings: GameSettings, people: Person[], players: number[]): number[][] {
  const { rules, tableSize, sides } = settings;
  if (tableSize !== null) return sidesAtTable(players, rules);
  if (sides.length > 0) return redeal(asPlayers(sides, people), players, seatingOf(rules));
  const teams = Math.min(usualTeams(players.length), mostTeams(players.length, smallestSide(rules)));
  return deal(players, seatingOf(rules), teams);
}

/** The sizes of each table's sides, as the teacher has dealt them. */
export function plannedSizes({ tableSize, tables, sides, rules }: GameSettings): number[][] {
  const dealt = tableSize === null ? [sides] : tables.map((table) => sidesAtTable(table, rules));
  return dealt.map((table) => table.map(({ length }) => length));
}

/** Why these tables, given by the sizes of their sides, cannot play. */
export function planFault(
  { rules, tableSize }: GameSettings,
  tables: number[][],
): SeatingFault | "tooManyTables" | "tableTooSmall" | "notAtTables" | undefined {
  if (tableSize === null) return seatingFault(rules, tables[0] ?? []);
  if (formatOf(rules).featured === "guessers") return "notAtTables";
  if (tables.length > LIMITS.gameTables) return "tooManyTables";
  if (tables.length === 0) return "tooFewSides";
  if (tables.some((sizes) => sizes.reduce((sum, size) => sum + size, 0) < 2)) return "tableTooSmall";
  // One team is enough here: it plays for the class's total.
  return tables.map((sizes) => seatingFault(rules, sizes)).find((fault) => fault && fault !== "tooFewSides");
}
