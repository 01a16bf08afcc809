// Whose retention period holds for a class or a game. Each query gives rows of `id`, `months` and the owner's column.
import { Prisma } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";

/** A teacher who is given a class has this long to look at their period before it erases what others have gathered. */
const GRACE_DAYS = 30;

/**
 * For a class the longest of its teachers' periods holds, so that no one's shorter choice erases a colleague's
 * results. `months` is null where nothing expires. `longest` is the installation's limit.
 */
export function classPeriodsSql(longest: number | null, now: Date): Prisma.Sql {
  const lately = new Date(now.getTime() - GRACE_DAYS * DAY_MS);
  return Prisma.sql`
    SELECT c.id, c."workspaceId", LEAST(${longest}::int, CASE
      WHEN bool_and(t."retentionMonths" IS NOT NULL) AND bool_or(ct."addedAt" IS NULL OR ct."addedAt" < ${lately})
      THEN max(t."retentionMonths") END) AS months
    FROM "Class" c LEFT JOIN "ClassTeacher" ct ON ct."classId" = c.id LEFT JOIN "Teacher" t ON t.id = ct."teacherId"
    GROUP BY c.id`;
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
