import { db, type Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { Problem } from "@/lib/problem";
import type { SchoolAccount } from "../sign-in-basis";
import type { Student } from "../student";

/** A child is a separate student in each of their classes, so one account may open several. */
export interface LinkedStudent {
  id: string;
  name: string;
  className: string;
}

function openedBy(account: SchoolAccount): Prisma.StudentWhereInput {
  return { identity: account, removedAt: null, class: { archivedAt: null } };
}

export async function linkedStudents(account: SchoolAccount): Promise<LinkedStudent[]> {
  const students = await db().student.findMany({
    where: openedBy(account),
    orderBy: { id: "asc" },
    select: { id: true, name: true, class: { select: { name: true } } },
  });
  return students.map(({ id, name, class: { name: className } }) => ({ id, name, className }));
}

/** The personal code, if the account opens this student. */
export async function codeOpenedBy(account: SchoolAccount, id: string): Promise<string | undefined> {
  return (await db().student.findFirst({ where: { id, ...openedBy(account) }, select: { code: true } }))
    ?.code;
}

export async function hasSchoolAccount({ id }: Student): Promise<boolean> {
  return (await db().studentIdentity.count({ where: { studentId: id } })) > 0;
}

/**
 * A student has one account, and an account opens one student of a class. A teacher's link replaces the student's
 * earlier one. A card's does not, or whoever picked up a card could take its owner's place.
 */
export async function linkAccount(
  tx: Transaction,
  account: SchoolAccount,
  { id: studentId, classId }: Pick<Student, "id" | "classId">,
  by: "card" | "teacher",
): Promise<void> {
  // The lock makes two links in one class take turns.
  await tx.$executeRaw`SELECT FROM "Class" WHERE id = ${classId} FOR NO KEY UPDATE`;
  const classmates = await tx.student.count({
    where: { classId, id: { not: studentId }, removedAt: null, identity: account },
  });
  if (classmates > 0) throw new Problem("review:problem.classmatesAccount", {}, 409);
  const earlier = await tx.studentIdentity.findUnique({ where: { studentId } });
  if (earlier && by === "card") {
    if (earlier.issuer === account.issuer && earlier.subject === account.subject) return;
    throw new Problem("review:problem.otherAccount", {}, 409);
  }
  const link = { ...account, isByCard: by === "card", linkedAt: new Date() };
  await tx.studentIdentity.upsert({ where: { studentId }, create: { ...link, studentId }, update: link });
  await tx.linkCode.deleteMany({ where: account });
}

/** The caller must have seen the student's card. */
export function linkByCard(account: SchoolAccount, student: Student): Promise<void> {
  return db().$transaction((tx) => linkAccount(tx, account, student, "card"));
}
