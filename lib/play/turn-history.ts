import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";

/** Old enough to be forgotten, so that a newcomer does not owe a year of turns. */
const DAYS = 60;

/** By student id: recent turns in the hot seat or as the one explainer. */
export async function recentTurns(teacher: Teacher, classIds: string[]): Promise<Map<string, number>> {
  const since = new Date(Date.now() - DAYS * 24 * 3_600_000);
  const rows = await db().$queryRaw<{ studentId: string; turns: number }[]>`
    SELECT p."studentId", count(DISTINCT (a."tableId", CASE WHEN a.format = 'race' THEN a.turn / 3 ELSE a.turn END))::int AS turns
    FROM "Attempt" a
    JOIN "Game" g ON g.id = a."gameId"
    JOIN "AttemptPlayer" ap ON ap."attemptId" = a.id
    JOIN "Participant" p ON p.id = ap."participantId"
    WHERE g."teacherId" = ${teacher.id} AND a."classId" = ANY(${classIds}::text[]) AND a."playedAt" > ${since}
      AND a.showing = 0 AND p."studentId" IS NOT NULL
      AND (ap.role = 'guesser') = (a.format IN ('hotSeat', 'race'))
    GROUP BY p."studentId"`;
  return new Map(rows.map(({ studentId, turns }) => [studentId, turns]));
}
