import { teacherClasses, teacherStudents } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import type { Support } from "@/lib/engine/rules";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { canonicalLanguage } from "@/lib/text/language";
import { checkClassSize, checkStudentName, newStudents } from "./checks";
import { findClass } from "./classes";
import { matchNames } from "./match-names";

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

/** Checks that `count` more fit, and gives the first free position. */
async function makeRoom(tx: Transaction, classId: string, count: number): Promise<number> {
  checkClassSize(count + (await tx.student.count({ where: { classId, removedAt: null } })));
  const { _max } = await tx.student.aggregate({ where: { classId }, _max: { position: true } });
  return (_max.position ?? -1) + 1;
}

function checkLanguage(tag: string | null): string | null {
  if (!tag?.trim()) return null;
  const language = tag.length <= LIMITS.nameLength && canonicalLanguage(tag);
  if (!language)
    throw new Problem("classes:problem.unknownLanguage", { tag: tag.slice(0, LIMITS.nameLength) });
  return language;
}

/** A removed student who is named again comes back with their results, unless `bringsBack` is false. */
export async function addStudents(
  teacher: Teacher,
  classId: string,
  names: string[],
  { bringsBack = true } = {},
): Promise<void> {
  await db().$transaction(async (tx) => {
    await beginChange(tx, teacher, classId);
    const position = await makeRoom(tx, classId, names.length);
    const removed = bringsBack
      ? await tx.student.findMany({
          where: { classId, removedAt: { not: null } },
          orderBy: { removedAt: "desc" },
        })
      : [];
    const { matched, unmatched } = matchNames(names, removed);
    await tx.student.updateMany({
      where: { id: { in: matched.map(({ id }) => id) } },
      data: { removedAt: null, addedAt: new Date() },
    });
    await tx.student.createMany({
      data: newStudents(unmatched, position).map((student) => ({ ...student, classId })),
    });
  });
}

/** A removed student keeps their row, for past reports, and comes back to their old place in the list. */
export async function changeStudent(teacher: Teacher, id: string, change: StudentChange): Promise<void> {
  await db().$transaction(async (tx) => {
    const student = await tx.student.findFirst({ where: { id, ...teacherStudents(teacher) } });
    if (!student) throw notFound();
    const {
      name,
      support,
      homeLanguage,
      picturesOnly,
      hasExtraTime,
      classId = student.classId,
      isRemoved,
    } = change;
    await beginChange(tx, teacher, classId);
    const moves = classId !== student.classId;
    const returns = student.removedAt !== null && isRemoved === false;
    const position = moves || returns ? await makeRoom(tx, classId, 1) : undefined;
    await tx.student.update({
      where: { id },
      data: {
        support,
        hasExtraTime,
        picturesOnly,
        ...(moves && { classId, position, savedTeam: null, savedTable: null }),
        // The retention period of a class restarts when a student joins it.
        ...((moves || returns) && { addedAt: new Date() }),
        ...(name !== undefined && { name: checkStudentName(name) }),
        ...(homeLanguage !== undefined && { homeLanguage: checkLanguage(homeLanguage) }),
        ...(isRemoved !== undefined && { removedAt: isRemoved ? (student.removedAt ?? new Date()) : null }),
      },
    });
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
