// The outbox of grades. There is no background process, so it is emptied after responses.
import { after } from "next/server";
import { db } from "@/lib/db/client";
import type { LmsGrade } from "@/lib/db/generated/client";
import { logError } from "@/lib/log";
import { postScore } from "./gradebook";
import { troubleOf, type Trouble } from "./trouble";

const MINUTE_MS = 60_000;
const LONGEST_WAIT_MS = 6 * 60 * MINUTE_MS;
/** About a week of tries. After that a grade waits for its teacher, or for its student's next progress. */
const MOST_TRIES = 36;
/** If an instance stops while it is sending a grade, another takes it after this long. */
const LEASE_MS = 2 * MINUTE_MS;
/** No further grade is begun after this, to stay inside the time that a serverless host gives a request. */
const BUDGET_MS = 5_000;

interface Limits {
  /** Only this class's grades, if given. */
  classId?: string;
  now?: Date;
}

/** Takes the grade that has been due longest, so that no other request sends it meanwhile. */
async function claimNext(
  { classId, now = new Date() }: Limits,
  skipped: string[],
): Promise<LmsGrade | undefined> {
  const [grade] = await db().$queryRaw<LmsGrade[]>`
    UPDATE "LmsGrade" SET "dueAt" = ${new Date(now.getTime() + LEASE_MS)}
    WHERE ("activityId", "studentId") = (
      SELECT g."activityId", g."studentId" FROM "LmsGrade" g
      JOIN "LmsActivity" a ON a.id = g."activityId" JOIN "LmsCourse" c ON c.id = a."courseId"
      WHERE g."dueAt" <= ${now} AND c."platformId" <> ALL(${skipped}::text[])
        AND c."classId" = coalesce(${classId ?? null}::text, c."classId")
      ORDER BY g."dueAt" LIMIT 1 FOR UPDATE OF g SKIP LOCKED)
    RETURNING "activityId", "studentId", score, "earnedAt", tries`;
  return grade;
}

async function noteSent({ activityId, studentId, score }: LmsGrade, now: Date): Promise<void> {
  // If the grade rose while it was on its way, the new one is due at once.
  await db().$executeRaw`
    UPDATE "LmsGrade" SET tries = 0, trouble = NULL,
      "sentAt" = CASE WHEN score = ${score} THEN ${now}::timestamp END,
      "dueAt" = CASE WHEN score <> ${score} THEN ${now}::timestamp END
    WHERE "activityId" = ${activityId} AND "studentId" = ${studentId}`;
}

/** A refusal is tried again too, since an activity that is not published yet is refused. */
async function noteFailed(
  { activityId, studentId, tries }: LmsGrade,
  trouble: Trouble,
  now: Date,
): Promise<void> {
  const wait = Math.min(MINUTE_MS * 2 ** tries, LONGEST_WAIT_MS);
  const dueAt = tries + 1 < MOST_TRIES ? new Date(now.getTime() + wait) : null;
  await db().lmsGrade.updateMany({
    where: { activityId, studentId },
    data: { tries: tries + 1, trouble, dueAt },
  });
}

/** Sends the grades that are due, for as long as the budget lasts. */
export async function sendGrades(limits: Limits = {}): Promise<void> {
  const deadline = Date.now() + BUDGET_MS;
  // One LMS that is away must not use up the time of the others.
  const away: string[] = [];
  while (Date.now() < deadline) {
    const grade = await claimNext(limits, away);
    if (!grade) return;
    const students = { where: { studentId: grade.studentId } };
    const activity = await db().lmsActivity.findUnique({
      where: { id: grade.activityId },
      include: { set: { select: { title: true } }, course: { include: { platform: true, students } } },
    });
    const tie = activity?.course.students[0];
    if (!activity || !tie) continue;
    const { platform } = activity.course;
    const trouble = await postScore(platform, activity, tie.subject, grade).then(() => null, troubleOf);
    const now = limits.now ?? new Date();
    await (trouble ? noteFailed(grade, trouble, now) : noteSent(grade, now));
    if (trouble === "away") away.push(platform.id);
  }
}

export function sendGradesAfterResponse(): void {
  after(() =>
    sendGrades().catch((error: unknown) =>
      logError("Grades could not be sent, which will be tried again", error),
    ),
  );
}
