// Words are the whole workspace's, so a word's entries may lie in sets that have nothing to do with a class. These
// tell which sets do. A query must call the set `s`, and must have reached it through a word.
import { db } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";

/** The set is the class's own: its only teacher wrote it, or the class has played it or had it as homework. */
export function isUsedByClassSql(classId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(coalesce(s."teacherId" = ALL (SELECT "teacherId" FROM "ClassTeacher" ct WHERE ct."classId" = ${classId}), false)
    OR EXISTS (SELECT FROM "Assignment" given WHERE given."classId" = ${classId} AND given."setId" = s.id)
    OR s.id IN (SELECT jsonb_array_elements_text(settings -> 'setIds') FROM "Game" past WHERE past."classId" = ${classId}))`;
}

/** What the set says may be shown to the class and to all of its teachers. */
export function isSetOfClassSql(classId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(s."isShared" OR ${isUsedByClassSql(classId)})`;
}

/** The same for the game called `g`. One with no class has its starter's sets. */
export function isSetOfGameSql(): Prisma.Sql {
  return Prisma.sql`CASE WHEN g."classId" IS NULL THEN s."isShared" OR s."teacherId" = g."teacherId"
    ELSE ${isSetOfClassSql(Prisma.sql`g."classId"`)} END`;
}

/**
 * Whether any teacher of the class may give it this set again, though it may be private. Withdrawn homework counts only
 * while its author teaches the class, or it could bring back a set that its author has stopped sharing.
 */
export async function isClassHomework(classId: string, setId: string): Promise<boolean> {
  const OR = [{ withdrawnAt: null }, { set: { teacher: { classes: { some: { classId } } } } }];
  return (await db().assignment.count({ where: { classId, setId, OR } })) > 0;
}
