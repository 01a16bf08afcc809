import { taughtBy } from "@/lib/access/owner";
import { teacherClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { notFound } from "@/lib/problem";
import { DEFAULT_THEME, type Theme } from "@/lib/themes";
import { byName } from "./by-name";
import { checkClassName, checkClassSize, newStudents } from "./checks";

export interface ClassSummary {
  id: string;
  name: string;
  archivedAt: Date | null;
  studentCount: number;
}

/** A class as it may be shown on a projector, so it has no support levels, home languages or codes. */
export interface SchoolClass extends Omit<ClassSummary, "studentCount"> {
  students: { id: string; name: string }[];
  removed: { id: string; name: string }[];
}

const SUMMARY = { id: true, name: true, archivedAt: true } as const;

export async function findClass(
  tx: Transaction,
  teacher: Teacher,
  id: string,
): Promise<Omit<ClassSummary, "studentCount">> {
  const found = await tx.class.findUnique({ where: { id, ...teacherClasses(teacher) }, select: SUMMARY });
  if (!found) throw notFound();
  return found;
}

export async function createClass(
  teacher: Teacher,
  input: { name: string; students: string[] },
): Promise<{ id: string }> {
  const name = checkClassName(input.name);
  checkClassSize(input.students.length);
  return db().class.create({
    data: { ...taughtBy(teacher), name, students: { createMany: { data: newStudents(input.students, 0) } } },
    select: { id: true },
  });
}

/** Lists classes sorted by name. Archived classes are left out unless asked for. */
export async function listClasses(teacher: Teacher, { withArchived = false } = {}): Promise<ClassSummary[]> {
  const classes = await db().class.findMany({
    where: { ...teacherClasses(teacher), ...(!withArchived && { archivedAt: null }) },
    select: { ...SUMMARY, _count: { select: { students: { where: { removedAt: null } } } } },
    orderBy: { createdAt: "asc" },
  });
  return classes
    .map(({ _count, ...summary }) => ({ ...summary, studentCount: _count.students }))
    .sort(byName);
}

export async function getClass(teacher: Teacher, id: string): Promise<SchoolClass> {
  const found = await findClass(db(), teacher, id);
  const all = await db().student.findMany({ where: { classId: id }, orderBy: { position: "asc" } });
  const those = (isRemoved: boolean): SchoolClass["students"] =>
    all.filter(({ removedAt }) => Boolean(removedAt) === isRemoved).map(({ id, name }) => ({ id, name }));
  return { ...found, students: those(false), removed: those(true) };
}

export async function classTheme(teacher: Teacher, id: string): Promise<Theme> {
  const found = await db().class.findUnique({
    where: { id, ...teacherClasses(teacher) },
    select: { theme: true },
  });
  if (!found) throw notFound();
  return found.theme ?? DEFAULT_THEME;
}

export async function changeClass(
  teacher: Teacher,
  id: string,
  { name, isArchived, theme }: { name?: string; isArchived?: boolean; theme?: Theme },
): Promise<void> {
  const { archivedAt } = await findClass(db(), teacher, id);
  await db().class.update({
    where: { id },
    data: {
      ...(name !== undefined && { name: checkClassName(name), isSample: false }),
      ...(isArchived !== undefined && { archivedAt: isArchived ? (archivedAt ?? new Date()) : null }),
      // The new revision makes open screens read the theme again.
      ...(theme && {
        theme,
        games: { updateMany: { where: {}, data: { theme: null, revision: { increment: 1 } } } },
      }),
    },
  });
}
