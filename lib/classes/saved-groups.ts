import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import type { Student } from "@/lib/db/generated/client";
import { groupedBy } from "@/lib/grouped-by";
import { Problem } from "@/lib/problem";
import { beginChange } from "./students";

// A student's group is a number on their own row, so it is exported, backed up and erased with them.
const COLUMNS = { teams: "savedTeam", tables: "savedTable" } as const;

/** A class keeps one set of teams and one of table groups. */
export type GroupKind = keyof typeof COLUMNS;
export type SavedGroups = Record<GroupKind, string[][]>;

type Member = Pick<Student, "id" | "savedTeam" | "savedTable">;

export function savedGroupsOf(students: Member[]): SavedGroups {
  const groups = (kind: GroupKind): string[][] =>
    [...groupedBy(students, (it) => it[COLUMNS[kind]] ?? -1)]
      .filter(([number]) => number >= 0)
      .sort(([a], [b]) => a - b)
      .map(([, members]) => members.map(({ id }) => id));
  return { teams: groups("teams"), tables: groups("tables") };
}

/**
 * Adds those whom the new groups leave out. They stay with their old group if most of it is still together, or if all of
 * it is away. Otherwise they have no group, and join the smallest when they are back.
 */
function withAbsent(groups: string[][], before: string[][]): string[][] {
  const present = new Set(groups.flat());
  const all = groups.map((group) => [...group]);
  for (const old of before) {
    const here = old.filter((id) => present.has(id));
    const away = old.filter((id) => !present.has(id));
    if (here.length === 0) all.push(away);
    else all.find((it) => 2 * here.filter((id) => it.includes(id)).length > here.length)?.push(...away);
  }
  return all;
}

/** `groups` holds the ids of the students who are here today. With no groups, the saved ones are forgotten. */
export function saveGroups(
  teacher: Teacher,
  classId: string,
  { kind, groups }: { kind: GroupKind; groups: string[][] },
): Promise<SavedGroups> {
  return db().$transaction(async (tx) => {
    await beginChange(tx, teacher, classId);
    const inClass = { where: { classId, removedAt: null }, orderBy: { position: "asc" } } as const;
    const students = await tx.student.findMany({ where: { classId } });
    const known = new Set(students.flatMap(({ id, removedAt }) => (removedAt ? [] : id)));
    const placed = groups.flat();
    if (placed.some((id) => !known.has(id)) || new Set(placed).size < placed.length) {
      throw new Problem("games:problem.classChanged", {}, 409);
    }
    // A removed student counts as absent, so that they find their group if they are brought back.
    const all = placed.length === 0 ? [] : withAbsent(groups, savedGroupsOf(students)[kind]);
    await tx.student.updateMany({ where: { classId }, data: { [COLUMNS[kind]]: null } });
    for (const [number, ids] of all.entries()) {
      await tx.student.updateMany({ where: { id: { in: ids } }, data: { [COLUMNS[kind]]: number } });
    }
    return savedGroupsOf(await tx.student.findMany(inClass));
  });
}
