import { accountIdOf, ofAccount } from "@/lib/access/account-rows";
import { lockMembership } from "@/lib/access/membership";
import { inWorkspaceOf } from "@/lib/access/owner";
import { departmentClasses, teacherClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { Problem, notFound } from "@/lib/problem";

/** Ends the substitutes' links and remotes of these classes, because a teacher who has gone may hold one. */
export async function takeBackClassGames(tx: Transaction, classIds: string[]): Promise<void> {
  const game = { classId: { in: classIds } };
  // The new revision makes every instance read again who may run the game, which closes their streams.
  await tx.game.updateMany({
    where: game,
    data: { hostToken: null, hostExpiresAt: null, hostNote: "", revision: { increment: 1 } },
  });
  await tx.seat.deleteMany({ where: { kind: "remote", game } });
}

/** The ids of a class's teachers, for one of them or for an admin. It keeps them from changing meanwhile. */
async function lockTeachers(tx: Transaction, teacher: Teacher, classId: string): Promise<string[]> {
  const actor = await lockMembership(tx, teacher);
  const scope = actor.isAdmin ? departmentClasses(actor) : teacherClasses(actor);
  const found = await tx.class.findFirst({ where: { id: classId, ...scope }, select: { teachers: true } });
  if (!found) throw notFound();
  return found.teachers.map(accountIdOf);
}

/**
 * Makes exactly these members the teachers of a class. One of its teachers may do so, or an admin. Whoever is left out
 * loses the class at once.
 */
async function setClassTeachers(
  tx: Transaction,
  teacher: Teacher,
  classId: string,
  accountIds: string[],
): Promise<void> {
  const before = await lockTeachers(tx, teacher, classId);
  const wanted = [...new Set(accountIds)];
  if (wanted.length === 0) throw new Problem("department:problem.noTeacher", {}, 409);
  const members = await tx.teacher.count({ where: { id: { in: wanted }, ...inWorkspaceOf(teacher) } });
  if (members < wanted.length) throw new Problem("department:problem.notAMember", {}, 409);
  await tx.classTeacher.createMany({
    data: wanted.map((id) => ({ classId, ...ofAccount(id) })),
    skipDuplicates: true,
  });
  const gone = before.filter((id) => !wanted.includes(id));
  if (gone.length === 0) return;
  await tx.classTeacher.deleteMany({ where: { classId, OR: gone.map(ofAccount) } });
  await takeBackClassGames(tx, [classId]);
}

/** It takes changes and not a whole list, so that an old tab cannot undo what a colleague has done since. */
export function changeClassTeachers(
  teacher: Teacher,
  classId: string,
  { add = [], remove = [] }: { add?: string[]; remove?: string[] },
): Promise<void> {
  return db().$transaction(async (tx) => {
    const kept = (await lockTeachers(tx, teacher, classId)).filter((id) => !remove.includes(id));
    await setClassTeachers(tx, teacher, classId, [...kept, ...add]);
  });
}
