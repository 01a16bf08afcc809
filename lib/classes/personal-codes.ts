import { teacherStudents } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { readableCode } from "@/lib/auth/codes";
import { db } from "@/lib/db/client";
import { notFound } from "@/lib/problem";
import { PERSONAL_CODE_LENGTH } from "./checks";
import { findClass } from "./classes";

/** Codes are private. Show them only on a page that the teacher has said is not on the projector. */
export interface PersonalCode {
  id: string;
  name: string;
  code: string;
}

export async function listCodes(teacher: Teacher, classId: string): Promise<PersonalCode[]> {
  await findClass(db(), teacher, classId);
  return db().student.findMany({
    where: { classId, removedAt: null },
    orderBy: { position: "asc" },
    select: { id: true, name: true, code: true },
  });
}

/**
 * The old card stops working at once, on every device. A school account that was linked with it goes too, since
 * whoever found the card may have linked their own. The student's progress stays.
 */
export async function replaceCode(teacher: Teacher, studentId: string): Promise<void> {
  await db().$transaction(async (tx) => {
    const { count } = await tx.student.updateMany({
      where: { id: studentId, ...teacherStudents(teacher) },
      data: { code: readableCode(PERSONAL_CODE_LENGTH), codeReplacedAt: new Date() },
    });
    if (count === 0) throw notFound();
    await tx.studentIdentity.deleteMany({ where: { studentId, isByCard: true } });
  });
}

/**
 * Gives a demo's guest the code of its first student. A real teacher is refused, as a student's review is private.
 */
export async function demoCode(guest: Teacher, classId: string): Promise<string> {
  const [student] = guest.isGuest ? await listCodes(guest, classId) : [];
  if (!student) throw notFound();
  return student.code;
}
