import { studentOfCode, type Student } from "@/lib/auth/student";
import { db } from "@/lib/db/client";
import type { LmsCourse, LmsPlatform } from "@/lib/db/generated/client";
import { Problem } from "@/lib/problem";
import { openActivity } from "./activities";
import { courseOf } from "./courses";
import { followRoster } from "./follow-roster";
import { issuePass, readPass, spendPass } from "./passes";
import { queueGrades } from "./queue-grades";
import type { Launch } from "./read-launch";
import { refreshRoster } from "./refresh-roster";
import { troubleProblem } from "./trouble";

/** For a student who is not known yet, the roster is read first, unless it has only just been. */
const NEWCOMER_ROSTER_MS = 30_000;

export interface Welcome {
  course: LmsCourse;
  name: string;
  /** The set's title. An activity with no set leads to all of the student's words. */
  title: string | null;
  ticket: string;
}

async function studentIn(
  platform: LmsPlatform,
  course: LmsCourse,
  { subject, name }: Launch,
): Promise<Student> {
  const tie = { courseId: course.id, subject };
  if ((await db().lmsStudent.count({ where: tie })) === 0)
    await refreshRoster(platform, course, NEWCOMER_ROSTER_MS);
  if (!(await followRoster(course, [{ subject, name }]))) throw troubleProblem("full");
  const student = await db().student.findFirst({
    where: { classId: course.classId, removedAt: null, lmsTies: { some: tie } },
    select: { id: true, name: true, classId: true },
  });
  if (!student) throw new Problem("lms:problem.notInClass", {}, 403);
  return student;
}

/** Finds or adds the student, and gives the ticket with which a tab outside the LMS's frame signs them in. */
export async function welcomeStudent(platform: LmsPlatform, launch: Launch): Promise<Welcome> {
  const course = await courseOf(platform, launch);
  if (!course || !launch.activity) throw new Problem("lms:problem.notReady", {}, 409);
  const student = await studentIn(platform, course, launch);
  const setId = await openActivity(course, launch.activity);
  // They may have practised these words before the activity was made.
  await queueGrades(student);
  const set = setId ? await db().wordSet.findUnique({ where: { id: setId } }) : null;
  const ticket = await issuePass("student", { platformId: platform.id, studentId: student.id }, { setId });
  return { course, name: student.name, title: set?.title ?? null, ticket };
}

/** A ticket works once. After that it leads on only in the browser where its student is still signed in. */
export async function redeemTicket(
  platformId: string,
  ticket: string,
  signedIn: Student | null,
): Promise<{ code: string; path: string }> {
  const pass = await readPass("student", ticket, platformId);
  if (!(await spendPass(pass)) && signedIn?.id !== pass.studentId)
    throw new Problem("lms:problem.replayed", {}, 409);
  const { code = "" } = (await db().student.findUnique({ where: { id: pass.studentId ?? "" } })) ?? {};
  if (!(await studentOfCode(code))) throw new Problem("lms:problem.notInClass", {}, 403);
  const { setId } = pass.content;
  return { code, path: setId ? `/review/sets/${setId}` : "/review" };
}
