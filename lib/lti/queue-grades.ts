import type { Student } from "@/lib/auth/student";
import { db } from "@/lib/db/client";
import { learnerOf } from "@/lib/review/learner";
import { poolOf } from "@/lib/review/pool";
import { RATINGS } from "@/lib/review/schedule";
import { FULL_SCORE } from "./vocabulary";

/**
 * Works out the student's grade in each of their course's activities, and puts those that have risen into the outbox.
 * A grade is the share of the set's words that they have got right at least once, of those that they can be asked.
 * It never falls, as it otherwise would when words are added or old answers are erased. True if any rose.
 */
export async function queueGrades(student: Student, now = new Date()): Promise<boolean> {
  const activities = await db().lmsActivity.findMany({
    where: {
      course: { classId: student.classId, students: { some: { studentId: student.id } } },
      OR: [{ columnUrl: { not: null } }, { columnsUrl: { not: null } }],
      grades: { none: { studentId: student.id, score: FULL_SCORE } },
    },
  });
  if (activities.length === 0) return false;
  const { sets } = await poolOf(await learnerOf(student), now);
  // A card that a correction has copied has no answers, but only a right one puts a word off for more than a day.
  const OR = [{ reviews: { some: { rating: { gt: RATINGS.wrong } } } }, { scheduledDays: { gt: 1 } }];
  const cards = await db().card.findMany({
    where: { studentId: student.id, OR },
    select: { wordId: true },
  });
  const right = new Set(cards.map(({ wordId }) => wordId));
  let risen = 0;
  for (const activity of activities) {
    const wordIds = sets.find(({ id }) => id === activity.setId)?.wordIds ?? [];
    const done = wordIds.filter((id) => right.has(id)).length;
    if (done === 0) continue;
    const score = Math.floor((FULL_SCORE * done) / wordIds.length);
    // A grade that is already waiting keeps its time, so that it is not sent twice at once.
    risen += await db().$executeRaw`
      INSERT INTO "LmsGrade" AS old ("activityId", "studentId", score, "earnedAt", "dueAt")
      VALUES (${activity.id}, ${student.id}, ${score}, ${now}, ${now})
      ON CONFLICT ("activityId", "studentId") DO UPDATE SET score = excluded.score, "earnedAt" = excluded."earnedAt",
        "sentAt" = NULL, "dueAt" = coalesce(old."dueAt", excluded."dueAt")
      WHERE old.score < excluded.score`;
  }
  return risen > 0;
}
