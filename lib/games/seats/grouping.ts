import { shuffled } from "@/lib/engine/chance";
import { least } from "@/lib/engine/sides";
import type { Grouping } from "../store/groupings";
import { deal, tableCountFor } from "./deal";

export interface Groupable {
  id: string;
  /** The student's support level as a number, where 0 gets the most help. */
  level: number;
  /** The same for students who share a home language. Null if it is not known. */
  language: number | null;
}

/** Seats each student at the table with the fewest who share their home language, commonest languages first. */
function keptApart(students: Groupable[], sizes: number[]): Groupable[][] {
  const sharing = (among: Groupable[], { language }: Groupable): number =>
    language === null ? 0 : among.filter((it) => it.language === language).length;
  const tables = sizes.map((size) => ({ size, seated: [] as Groupable[] }));
  const ordered = students.toSorted(
    (a, b) => sharing(students, b) - sharing(students, a) || (a.language ?? 0) - (b.language ?? 0),
  );
  for (const student of ordered) {
    const free = tables.filter(({ size, seated }) => seated.length < size);
    least(
      free,
      ({ size, seated }) => sharing(seated, student) * students.length + seated.length - size,
    )?.seated.push(student);
  }
  return tables.map(({ seated }) => seated);
}

/** Deals tables that differ in size by one at most. Tables and seats are shuffled, so no order reveals a level. */
export function dealTables(
  students: Groupable[],
  size: number,
  grouping: Grouping,
  seed: string,
): string[][] {
  const count = tableCountFor(students.length, size);
  const byLevel = students.toSorted((a, b) => a.level - b.level);
  const sizes = deal(students, "teams", count).map(({ length }) => length);
  const tables = {
    random: () => deal(students, "teams", count),
    mixed: () => deal(byLevel, "teams", count),
    matched: () => sizes.map((length) => byLevel.splice(0, length)),
    languages: () => keptApart(students, sizes),
  }[grouping]();
  return shuffled(tables, seed, "deal", 1).map((table, number) =>
    shuffled(table, seed, "deal", 2 + number).map(({ id }) => id),
  );
}
