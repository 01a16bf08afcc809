// These functions check no access. The caller must have locked the classes, and may pass only students that it may move.
import type { Transaction } from "@/lib/db/client";
import type { Student } from "@/lib/db/generated/client";
import { checkClassSize, checkStudentName, newStudents } from "./checks";

/** A student who is moved back this soon was moved by mistake, and leaves no trace in the other class. */
const UNDO_MS = 10 * 60_000;

/** A known student, with a name if it changes, or a new one. */
export type Entrant = { student: Student; name?: string } | { student?: undefined; name: string };

/** Locks classes in one order, so that two moves in opposite directions do not wait for each other. */
export async function lockClasses(tx: Transaction, ids: string[]): Promise<void> {
  await tx.$queryRaw`SELECT id FROM "Class" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** Notes the classes that these students leave, whose reports go on listing them. */
async function recordLeaving(
  tx: Transaction,
  students: Student[],
  toClassId: string,
  now: Date,
): Promise<void> {
  const backIn = { classId: toClassId, studentId: { in: students.map(({ id }) => id) } };
  const undone = await tx.formerPlace.findMany({
    where: { ...backIn, leftAt: { gt: new Date(now.getTime() - UNDO_MS) } },
  });
  await tx.formerPlace.deleteMany({ where: backIn });
  await tx.formerPlace.createMany({
    data: students
      .filter(({ id }) => !undone.some(({ studentId }) => studentId === id))
      .map(({ id, classId, position, removedAt }) => ({
        classId,
        studentId: id,
        position,
        leftAt: removedAt ?? now,
      })),
  });
}

/**
 * Puts these students in the class: new ones are made, removed ones come back to their old place, and those of other
 * classes move with their code, support and review cards. The caller checks the class's size with `checkRoom`.
 */
export async function enrol(
  tx: Transaction,
  classId: string,
  entrants: Entrant[],
  now = new Date(),
): Promise<void> {
  const { _max } = await tx.student.aggregate({ where: { classId }, _max: { position: true } });
  const arriving = entrants
    .filter(({ student }) => student?.classId !== classId)
    .map((entrant, index) => ({ ...entrant, position: (_max.position ?? -1) + 1 + index }));
  const moving = arriving.flatMap(({ student, position }) => (student ? { student, position } : []));
  if (moving.length > 0) {
    await recordLeaving(
      tx,
      moving.map(({ student }) => student),
      classId,
      now,
    );
    // The retention period of a class restarts when a student joins it, which is why `addedAt` is set.
    await tx.$executeRaw`
      UPDATE "Student" s SET "classId" = ${classId}, position = moved.position, "addedAt" = ${now},
        "removedAt" = NULL, "savedTeam" = NULL, "savedTable" = NULL
      FROM unnest(${moving.map(({ student }) => student.id)}::text[], ${moving.map(({ position }) => position)}::int[])
        moved(id, position)
      WHERE s.id = moved.id`;
  }
  await tx.student.updateMany({
    where: { id: { in: entrants.flatMap(({ student }) => student?.id ?? []) }, removedAt: { not: null } },
    data: { removedAt: null, addedAt: now },
  });
  await tx.student.createMany({
    data: arriving
      .flatMap((entrant) => (entrant.student ? [] : newStudents([entrant.name], entrant.position)))
      .map((student) => ({ ...student, classId })),
  });
  for (const { student, name } of entrants) {
    if (student && name !== undefined)
      await tx.student.update({ where: { id: student.id }, data: { name: checkStudentName(name) } });
  }
}

/** Refuses a class that has grown past the limit, which undoes the transaction. */
export async function checkRoom(tx: Transaction, classId: string): Promise<void> {
  checkClassSize(await tx.student.count({ where: { classId, removedAt: null } }));
}
