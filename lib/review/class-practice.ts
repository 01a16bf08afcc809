import type { Teacher } from "@/lib/access/teacher";
import { findClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { KNOWN_DAYS } from "@/lib/known-days";
import { RATINGS } from "./schedule";

const WEEK_MS = 7 * DAY_MS;

/** These figures are private. Show them only on a page that the teacher has said is not on the projector. */
export interface StudentPractice {
  id: string;
  name: string;
  lastAt: Date | null;
  /** `answers`, `right` and `ms` cover the last seven days. */
  answers: number;
  right: number;
  ms: number;
  isSimulated: boolean;
  /** Progress is keyed by the assigned set's id. A set with no word begun is missing. */
  sets: Record<string, { begun: number; known: number }>;
}

export async function classPractice(
  teacher: Teacher,
  classId: string,
  now = new Date(),
): Promise<StudentPractice[]> {
  await findClass(db(), teacher, classId);
  const since = new Date(now.getTime() - WEEK_MS);
  const rows = await db().$queryRaw<(Omit<StudentPractice, "sets"> & { sets: string | null })[]>`
    WITH assigned AS MATERIALIZED (
      SELECT DISTINCT "setId", "wordId" FROM "Assignment" JOIN "Entry" USING ("setId")
      WHERE "classId" = ${classId} AND "withdrawnAt" IS NULL
    )
    SELECT s.id, s.name, (SELECT max("reviewedAt") FROM "Card" WHERE "studentId" = s.id) AS "lastAt", week.*, (
      SELECT json_object_agg("setId", json_build_object('begun', begun, 'known', known))::text FROM (
        SELECT "setId", count(*) AS begun, count(*) FILTER (WHERE stability >= ${KNOWN_DAYS}) AS known
        FROM "Card" JOIN assigned USING ("wordId") WHERE "studentId" = s.id GROUP BY "setId") progress
    ) AS sets
    FROM "Student" s, LATERAL (
      SELECT count(*)::int AS answers, count(*) FILTER (WHERE r.rating > ${RATINGS.wrong})::int AS "right",
        coalesce(sum(r.ms), 0)::float AS ms, coalesce(bool_or(r.simulated), false) AS "isSimulated"
      FROM "Card" c JOIN "Review" r ON r."cardId" = c.id
      WHERE c."studentId" = s.id AND c."reviewedAt" > ${since} AND r."answeredAt" > ${since}
    ) week
    WHERE s."classId" = ${classId} AND s."removedAt" IS NULL ORDER BY s.position`;
  return rows.map(({ sets, ...row }) => ({
    ...row,
    sets: JSON.parse(sets ?? "{}") as StudentPractice["sets"],
  }));
}
