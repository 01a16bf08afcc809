// Brings a class into line with what its LMS says. What the teacher has done by hand stays: a name that they
// changed, and a student whom they added, removed or moved.
import { randomUUID } from "node:crypto";
import { teachersOfClass } from "@/lib/access/lms";
import { newStudents } from "@/lib/classes/checks";
import { beginChange } from "@/lib/classes/students";
import { db, type Transaction } from "@/lib/db/client";
import type { LmsCourse, LmsStudent, Student } from "@/lib/db/generated/client";
import { openGamesOf, passOnClassChange } from "@/lib/games/seats/class-changes";
import { localeOf } from "@/lib/i18n/locales";
import { getT } from "@/lib/i18n/request";
import { LIMITS } from "@/lib/limits";
import { notFound } from "@/lib/problem";
import { matchStudents } from "./match-students";
import type { Enrolled } from "./read-roster";

type Tie = LmsStudent & { student: Student };

/** One change to a class, made while its row is locked. */
interface Enrolment {
  tx: Transaction;
  course: LmsCourse;
  /** How many more students fit. It is below zero if some did not. */
  room: number;
  isChanged: boolean;
}

async function change(
  enrolment: Enrolment,
  tie: Tie,
  student: Partial<Student>,
  own: Partial<LmsStudent>,
): Promise<void> {
  const { tx, course } = enrolment;
  await tx.student.update({ where: { id: tie.studentId }, data: student });
  await tx.lmsStudent.updateMany({ where: { courseId: course.id, subject: tie.subject }, data: own });
  enrolment.isChanged = true;
}

async function removeLeavers(enrolment: Enrolment, ties: Tie[], roster: Enrolled[]): Promise<void> {
  const listed = new Set(roster.map(({ subject }) => subject));
  for (const tie of ties.filter(({ subject, student }) => !listed.has(subject) && !student.removedAt)) {
    await change(enrolment, tie, { removedAt: new Date() }, { hasLeft: true });
    enrolment.room++;
  }
}

async function updateKnown(enrolment: Enrolment, tie: Tie, { name }: Enrolled): Promise<void> {
  const { removedAt } = tie.student;
  if (tie.hasLeft && (!removedAt || enrolment.room-- > 0)) {
    await change(enrolment, tie, { removedAt: null, addedAt: new Date() }, { hasLeft: false });
  }
  if (name && name !== tie.name) {
    await change(enrolment, tie, tie.student.name === tie.name ? { name } : {}, { name });
  }
}

/** The students of the class whom the newcomers already are, by subject. */
async function findExisting(
  { tx, course }: Enrolment,
  newcomers: Enrolled[],
  byName: boolean,
): Promise<Map<string, string>> {
  const untied = await tx.student.findMany({
    where: { classId: course.classId, removedAt: null, lmsTies: { none: { courseId: course.id } } },
    include: { lmsTies: { where: { course: { platformId: course.platformId } } } },
  });
  // A student who was moved here from last year's class is still known by that course.
  const known = new Map(
    untied.flatMap(({ id, lmsTies }) => lmsTies.map(({ subject }) => [subject, id] as const)),
  );
  if (!byName) return known;
  const matched = matchStudents(
    newcomers.filter(({ subject }) => !known.has(subject)),
    untied.filter(({ lmsTies }) => lmsTies.length === 0),
  );
  return new Map([...known, ...matched]);
}

async function addNewcomers(enrolment: Enrolment, newcomers: Enrolled[], byName: boolean): Promise<void> {
  const { tx, course } = enrolment;
  const { classId } = course;
  const ids = await findExisting(enrolment, newcomers, byName);
  const strangers = newcomers.filter(({ subject }) => !ids.has(subject));
  const fitting = strangers.slice(0, Math.max(0, enrolment.room));
  enrolment.room -= strangers.length;

  const { _max } = await tx.student.aggregate({ where: { classId }, _max: { position: true } });
  const first = (_max.position ?? -1) + 1;
  const t = await getT("lms", localeOf(course.locale) ?? "en");
  const names = new Map(
    fitting.map((it, index) => [it.subject, it.name || t("unnamed", { number: first + index + 1 })]),
  );
  for (const { subject } of fitting) ids.set(subject, randomUUID());
  const rows = newStudents([...names.values()], first);
  await tx.student.createMany({
    data: rows.map((row, index) => ({ ...row, classId, id: ids.get(fitting[index]?.subject ?? "") })),
  });
  await tx.lmsStudent.createMany({
    data: newcomers.flatMap(({ subject, name }) => {
      const studentId = ids.get(subject);
      return studentId ? { courseId: course.id, subject, studentId, name: names.get(subject) ?? name } : [];
    }),
  });
  enrolment.isChanged ||= fitting.length > 0;
}

/**
 * Returns whether all of them fit into the class. Only a whole roster removes anyone, and only there is a name
 * matched, because a single launch cannot show that the name is unique.
 */
export async function followRoster(
  course: LmsCourse,
  people: Enrolled[],
  { isWholeRoster = false } = {},
): Promise<boolean> {
  const { classId } = course;
  const [teacher] = await teachersOfClass(classId);
  if (!teacher) throw notFound();
  const { room, isChanged } = await db().$transaction(async (tx) => {
    await beginChange(tx, teacher, classId);
    const present = await tx.student.count({ where: { classId, removedAt: null } });
    const enrolment = { tx, course, room: LIMITS.classStudents - present, isChanged: false };
    const ties = await tx.lmsStudent.findMany({
      where: {
        courseId: course.id,
        ...(!isWholeRoster && { subject: { in: people.map((it) => it.subject) } }),
      },
      include: { student: true },
    });
    const isHere = (tie: Tie): boolean => tie.student.classId === classId;
    if (isWholeRoster) await removeLeavers(enrolment, ties.filter(isHere), people);
    const bySubject = new Map(ties.map((tie) => [tie.subject, tie]));
    for (const person of people) {
      const tie = bySubject.get(person.subject);
      if (tie && isHere(tie)) await updateKnown(enrolment, tie, person);
    }
    const newcomers = people.filter(({ subject }) => !bySubject.has(subject));
    if (newcomers.length > 0) await addNewcomers(enrolment, newcomers, isWholeRoster);
    return enrolment;
  });
  if (isChanged) await passOnClassChange(await openGamesOf(teacher, { classId }));
  return room >= 0;
}
