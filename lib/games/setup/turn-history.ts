import { teacherGamesSql } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { formatOf, formatsWhere } from "@/lib/engine/format-of";
import type { Format } from "@/lib/engine/rules";

/** Older turns are not counted, or a new student would go first until they had caught up on a year of turns. */
const DAYS = 60;
const FEATURING_GUESSERS = formatsWhere(({ featured }) => featured === "guessers");
/** Everyone plays every board, so a board is no one's turn. */
const WITH_BOARDS = formatsWhere(({ hasBoard }) => hasBoard);

/** Counts each student's recent turns in the hot seat or as the one explainer, by student id. */
export async function recentTurns(teacher: Teacher, classIds: string[]): Promise<Map<string, number>> {
  const since = new Date(Date.now() - DAYS * DAY_MS);
  const rows = await db().$queryRaw<{ studentId: string; format: Format; turns: number }[]>`
    SELECT p."studentId", a.format, count(*)::int AS turns
    FROM "Attempt" a
    JOIN "Game" g ON g.id = a."gameId"
    JOIN "AttemptPlayer" ap ON ap."attemptId" = a.id
    JOIN "Participant" p ON p.id = ap."participantId"
    WHERE ${teacherGamesSql(teacher, "g")} AND a."classId" = ANY(${classIds}::text[]) AND a."playedAt" > ${since}
      AND a.showing = 0 AND p."studentId" IS NOT NULL AND a.format::text <> ALL(${WITH_BOARDS}::text[])
      AND (ap.role = 'guesser') = (a.format::text = ANY(${FEATURING_GUESSERS}::text[]))
    GROUP BY p."studentId", a."tableId", a.format`;
  const history = new Map<string, number>();
  for (const row of rows) {
    // In Race each word is a turn, and a student keeps the seat for a circle of them.
    const { isSimultaneous, turnsPerCircle } = formatOf(row);
    const seatings = Math.ceil(row.turns / (isSimultaneous ? turnsPerCircle : 1));
    history.set(row.studentId, (history.get(row.studentId) ?? 0) + seatings);
  }
  return history;
}
