// Whose a set is, and whose classes depend on it.
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { departmentClasses } from "./scopes";
import type { Teacher } from "./teacher";

/** A set's author, as one teacher sees them. */
export interface Author {
  /** Empty if they have left the department. */
  name: string;
  isSelf: boolean;
  /** This teacher may archive the set, delete it, and start or stop sharing it. */
  mayManage: boolean;
}

/** For Prisma's `include` on a set, to give `authorOf` what it needs. */
export const WITH_AUTHOR = { teacher: { select: { id: true, name: true } } } as const;

/** The same rule as `managedSets`, for a set that has already been read. */
export function authorOf(
  teacher: Teacher,
  author: { id: string; name: string } | null,
  isShared: boolean,
): Author {
  const isSelf = author?.id === teacher.id;
  return { name: author?.name ?? "", isSelf, mayManage: isSelf || (isShared && teacher.isAdmin) };
}

/** The same as `authoredSets`, for the set called `s`. */
export function authoredSetsSql({ id, workspaceId }: Teacher): Prisma.Sql {
  return Prisma.sql`(s."workspaceId" = ${workspaceId} AND s."teacherId" = ${id})`;
}

/** One item for each class, in use and not taught by this teacher, that has one of the sets as homework. */
export async function colleaguesHomework(
  tx: Transaction,
  teacher: Teacher,
  setIds: string[],
): Promise<{ setId: string; teacherNames: string[] }[]> {
  const assignments = await tx.assignment.findMany({
    where: {
      setId: { in: setIds },
      withdrawnAt: null,
      class: {
        ...departmentClasses(teacher),
        archivedAt: null,
        teachers: { none: { teacherId: teacher.id } },
      },
    },
    select: {
      setId: true,
      class: { select: { teachers: { select: { teacher: { select: { name: true } } } } } },
    },
  });
  return assignments.map(({ setId, class: { teachers } }) => ({
    setId,
    teacherNames: teachers.map((it) => it.teacher.name),
  }));
}

/** A private set with no author could be reached by no one, so whoever makes it private becomes its author. */
export async function adoptAuthorless(tx: Transaction, teacher: Teacher, setIds: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "WordSet" SET "teacherId" = ${teacher.id} WHERE id = ANY(${setIds}::text[]) AND "teacherId" IS NULL`;
}

/** For shared sets that are about to become private: ends the homework of the classes that their authors do not teach. */
export async function withdrawPrivateSets(tx: Transaction, setIds: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Assignment" a SET "withdrawnAt" = ${new Date().toISOString()}::timestamp FROM "WordSet" s
    WHERE s.id = a."setId" AND s.id = ANY(${setIds}::text[]) AND s."isShared" AND a."withdrawnAt" IS NULL
      AND NOT EXISTS (SELECT FROM "ClassTeacher" WHERE "classId" = a."classId" AND "teacherId" = s."teacherId")`;
}

/** The ids of the teachers of each real class in the department, by the class's id. */
export async function teachersByClass(tx: Transaction, teacher: Teacher): Promise<Map<string, string[]>> {
  const classes = await tx.class.findMany({
    where: { ...departmentClasses(teacher), isSample: false },
    select: { id: true, teachers: { select: { teacherId: true } } },
  });
  return new Map(classes.map(({ id, teachers }) => [id, teachers.map(({ teacherId }) => teacherId)]));
}
