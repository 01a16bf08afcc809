// Turns an account into the `Teacher` that acts.
import { db } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import type { Teacher } from "./teacher";

/** The columns of a `Teacher`, for a query that calls the table of teachers `t`. */
export const ACTOR_SQL = Prisma.sql`t.id, t.name, t."expiresAt" IS NOT NULL AS "isGuest", t."workspaceId", t."isAdmin",
  (SELECT "isDepartment" FROM "Workspace" WHERE id = t."workspaceId") AS "isInDepartment"`;

/** One more such column, which lets `ownsGame` answer without a query. */
export const CLASS_IDS_SQL = Prisma.sql`
  ARRAY(SELECT "classId" FROM "ClassTeacher" WHERE "teacherId" = t.id) AS "classIds"`;

/** The account as it is now, or null if it is gone. The caller must know that it may act for this account. */
export async function actorOf(accountId: string): Promise<Teacher | null> {
  const [teacher] = await db().$queryRaw<
    Teacher[]
  >`SELECT ${ACTOR_SQL} FROM "Teacher" t WHERE id = ${accountId}`;
  return teacher ?? null;
}
