import { teacherStudents } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { providers } from "@/lib/auth/providers";
import { linkAccount } from "@/lib/auth/school/identities";
import { accountOfLinkCode } from "@/lib/auth/school/link-codes";
import { throttled } from "@/lib/auth/throttle";
import { db } from "@/lib/db/client";
import { Problem, notFound } from "@/lib/problem";
import { findClass } from "./classes";

const MOST_WRONG_CODES = 30;

export interface AccountLink {
  providerName: string;
  isByCard: boolean;
  linkedAt: Date;
}

/** By student id. */
export async function listAccountLinks(teacher: Teacher, classId: string): Promise<Map<string, AccountLink>> {
  await findClass(db(), teacher, classId);
  const links = await db().studentIdentity.findMany({ where: { student: { classId, removedAt: null } } });
  const names = new Map(providers().map(({ issuer, name }) => [issuer, name]));
  return new Map(
    links.map(({ studentId, issuer, isByCard, linkedAt }) => [
      studentId,
      { providerName: names.get(issuer) ?? new URL(issuer).hostname, isByCard, linkedAt },
    ]),
  );
}

async function findStudent(teacher: Teacher, id: string): Promise<{ id: string; classId: string }> {
  const student = await db().student.findFirst({
    where: { id, ...teacherStudents(teacher) },
    select: { id: true, classId: true },
  });
  if (!student) throw notFound();
  return student;
}

/** Gives a student the account that was shown this link code. The code works once. */
export async function linkByCode(teacher: Teacher, studentId: string, code: string): Promise<void> {
  const student = await findStudent(teacher, studentId);
  const allowance = { key: `link code ${teacher.id}`, most: MOST_WRONG_CODES };
  const account = await throttled([allowance], () => accountOfLinkCode(code));
  if (!account) throw new Problem("review:problem.wrongLinkCode");
  await db().$transaction((tx) => linkAccount(tx, account, student, "teacher"));
}

/** Devices that signed in with the account are signed out. The card and the student's progress stay. */
export async function unlinkAccount(teacher: Teacher, studentId: string): Promise<void> {
  await findStudent(teacher, studentId);
  await db().studentIdentity.deleteMany({ where: { studentId } });
}
