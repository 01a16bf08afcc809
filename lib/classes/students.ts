import { teacherClasses, teacherStudents } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import type { Support } from "@/lib/engine/rules";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { canonicalLanguage } from "@/lib/text/language";
import { checkClassSize, checkStudentName } from "./checks";
import { findClass } from "./classes";
import { checkRoom, enrol, lockClasses } from "./enrol";
import { pairNames } from "./match-names";
import { mergeDoubles } from "./merge-doubles";

/** These details are private. Show them only on a page that the teacher has said is not on the projector. */
export interface StudentNeeds {
  id: string;
  name: string;
  support: Support | null;
  homeLanguage: string | null;
  hasExtraTime: boolean;
  picturesOnly: boolean;
}

export interface StudentChange extends Partial<Omit<StudentNeeds, "id">> {
  /** The class to move to. The student keeps their code, their review cards and their past results. */
  classId?: string;
  isRemoved?: boolean;
}

/** Locks the class, so that two tabs take turns. A demo's sample class stops being a sample once it is changed. */
export async function beginChange(tx: Transaction, teacher: Teacher, id: string): Promise<void> {
  const { count } = await tx.class.updateMany({
    where: { id, ...teacherClasses(teacher) },
    data: { isSample: false },
  });
  if (count === 0) throw notFound();
}

function checkLanguage(tag: string | null): string | null {
  if (!tag?.trim()) return null;
  const language = tag.length <= LIMITS.nameLength && canonicalLanguage(tag);
  if (!language)
    throw new Problem("classes:problem.unknownLanguage", { tag: tag.slice(0, LIMITS.nameLength) });
  return language;
}

/**
 * Adds every name, since two students may share one. A removed student who is named again comes back with their
 * results, unless `bringsBack` is false.
 */
export async function addStudents(
  teacher: Teacher,
  classId: string,
  names: string[],
  { bringsBack = true } = {},
): Promise<void> {
  await db().$transaction(async (tx) => {
    await beginChange(tx, teacher, classId);
    checkClassSize(names.length);
    const all = await tx.student.findMany({ where: { classId }, orderBy: { removedAt: "desc" } });
    const fresh = names.map(checkStudentName);
    const returning = pairNames(fresh, bringsBack ? all.filter(({ removedAt }) => removedAt) : []);
    const entrants = fresh.map((name, index) => {
      const student = returning[index];
      return student ? { student } : { name };
    });
    await enrol(tx, classId, entrants);
    await checkRoom(tx, classId);
  });
}

/** A removed student keeps their row, for past reports, and comes back to their old place in the list. */
export async function changeStudent(teacher: Teacher, id: string, change: StudentChange): Promise<void> {
  const { name, support, homeLanguage, picturesOnly, hasExtraTime, isRemoved } = change;
  await db().$transaction(async (tx) => {
    const where = { id, ...teacherStudents(teacher) };
    const seen = await tx.student.findFirst({ where });
    if (!seen) throw notFound();
    await lockClasses(tx, [seen.classId, change.classId ?? seen.classId]);
    // A colleague may have moved the student while this waited for the lock.
    const student = await tx.student.findFirst({ where });
    if (!student) throw notFound();
    const { classId = student.classId } = change;
    await beginChange(tx, teacher, classId);
    const joins = classId !== student.classId || (student.removedAt !== null && isRemoved === false);
    if (joins) await enrol(tx, classId, [{ student }]);
    const staysOut = isRemoved ?? student.removedAt !== null;
    await tx.student.update({
      where: { id },
      data: {
        support,
        hasExtraTime,
        picturesOnly,
        removedAt: staysOut ? (student.removedAt ?? new Date()) : null,
        ...(name !== undefined && { name: checkStudentName(name) }),
        ...(homeLanguage !== undefined && { homeLanguage: checkLanguage(homeLanguage) }),
      },
    });
    if (!joins) return;
    await mergeDoubles(tx, classId);
    await checkRoom(tx, classId);
  });
}

export async function listNeeds(teacher: Teacher, classId: string): Promise<StudentNeeds[]> {
  await findClass(db(), teacher, classId);
  return db().student.findMany({
    where: { classId, removedAt: null },
    orderBy: { position: "asc" },
    select: {
      id: true,
      name: true,
      support: true,
      homeLanguage: true,
      picturesOnly: true,
      hasExtraTime: true,
    },
  });
}
