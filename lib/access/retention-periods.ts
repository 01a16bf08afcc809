// Whose retention period holds for a class or a game. Each query gives rows of `id`, `months` and the owner's column.
import { Prisma } from "@/lib/db/generated/client";

/** A teacher who is given a class has this long to look at their period before it erases what others have gathered. */
const GRACE = Prisma.sql`interval '30 days'`;

/**
 * For a class the longest of its teachers' periods is `chosen`, so that no one's shorter one erases a colleague's
 * results. It holds from `chosenFrom`, or always if the teacher who made the class is still there. `months` is the
 * period that holds now, and null where nothing expires. `longest` is the installation's limit.
 */
export function classPeriodsSql(longest: number | null, now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT *, LEAST(${longest}::int, CASE WHEN "chosenFrom" IS NULL OR "chosenFrom" <= ${now} THEN chosen END) AS months
    FROM (
      SELECT c.id, c."workspaceId",
        CASE WHEN bool_and(t."retentionMonths" IS NOT NULL) THEN max(t."retentionMonths") END AS chosen,
        CASE WHEN bool_and(ct."addedAt" IS NOT NULL) THEN min(ct."addedAt") + ${GRACE} END AS "chosenFrom"
      FROM "Class" c LEFT JOIN "ClassTeacher" ct ON ct."classId" = c.id LEFT JOIN "Teacher" t ON t.id = ct."teacherId"
      GROUP BY c.id
    ) choices`;
}

/** A game has its class's period, and with no class that of whoever started it. */
export function gamePeriodsSql(longest: number | null, now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT g.id, g."workspaceId", c.months
    FROM "Game" g JOIN (${classPeriodsSql(longest, now)}) c ON c.id = g."classId"
    UNION ALL
    SELECT g.id, g."workspaceId", LEAST(${longest}::int, t."retentionMonths")
    FROM "Game" g LEFT JOIN "Teacher" t ON t.id = g."teacherId" WHERE g."classId" IS NULL`;
}
