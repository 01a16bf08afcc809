// Who may end a class's year, and who teaches the class that follows it.
import type { Transaction } from "@/lib/db/client";
import type { ClassTeacher, Prisma } from "@/lib/db/generated/client";
import { colleagues, departmentClasses, teacherClasses } from "./scopes";
import type { Teacher } from "./teacher";

/** The classes that a teacher may archive or hand over: an admin's reach the whole department. */
export function handoverClasses(teacher: Teacher): Prisma.ClassWhereInput {
  return teacher.isAdmin ? departmentClasses(teacher) : teacherClasses(teacher);
}

/** For Prisma's `include` on a class, to be read with `teacherIdsOf`. */
export const WITH_TEACHERS = {
  teachers: {
    select: { teacherId: true, addedAt: true, teacher: { select: { name: true } } },
    orderBy: { teacherId: "asc" },
  },
} as const;

export function teacherIdsOf({ teachers }: { teachers: { teacherId: string }[] }): string[] {
  return teachers.map(({ teacherId }) => teacherId);
}

/**
 * The columns of a new class that these teachers teach, or undefined if one of them is not in the department. Those who
 * taught the class `before` it keep their date, so that their retention period does not pause as a newcomer's does.
 */
export async function taughtByAll(
  tx: Transaction,
  teacher: Teacher,
  teacherIds: string[],
  before?: { teachers: Pick<ClassTeacher, "teacherId" | "addedAt">[] },
): Promise<Pick<Prisma.ClassUncheckedCreateInput, "workspaceId" | "teachers"> | undefined> {
  const found = await tx.teacher.findMany({
    where: { ...colleagues(teacher), id: { in: teacherIds } },
    select: { id: true },
  });
  if (found.length < new Set(teacherIds).size) return undefined;
  const since = new Map(before?.teachers.map((it) => [it.teacherId, it.addedAt]) ?? [[teacher.id, null]]);
  const create = found.map(({ id }) => ({ teacherId: id, addedAt: since.get(id) }));
  return { workspaceId: teacher.workspaceId, teachers: { create } };
}
