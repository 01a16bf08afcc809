import { lockMembership, workspaceOf } from "@/lib/access/membership";
import { inWorkspaceOf } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";

/** Joining and leaving rewrite a teacher's whole history, and may wait for a colleague's to be rewritten first. */
export const MOVE_OPTIONS = { timeout: 120_000 };

function checkName(given: string): string {
  const name = cleanText(given);
  if (!name) throw new Problem("department:problem.nameMissing");
  if (name.length > LIMITS.nameLength)
    throw new Problem("problems:nameTooLong", { limit: LIMITS.nameLength });
  return name;
}

/** A guest's rows are erased after a day, so no colleague may come to depend on them. */
export function checkHasAccount({ isGuest }: Teacher): void {
  if (isGuest) throw new Problem("department:problem.needsAccount", {}, 403);
}

export function checkAdmin({ isInDepartment, isAdmin }: Teacher): void {
  if (!isInDepartment) throw notFound();
  if (!isAdmin) throw new Problem("department:problem.adminsOnly", {}, 403);
}

/** Runs a transaction for one who is still an admin. The department's members cannot change until it ends. */
export function asAdmin<T>(
  teacher: Teacher,
  work: (tx: Transaction, admin: Teacher) => Promise<T>,
): Promise<T> {
  return db().$transaction(async (tx) => {
    const admin = await lockMembership(tx, teacher);
    checkAdmin(admin);
    return work(tx, admin);
  }, MOVE_OPTIONS);
}

export async function departmentName(teacher: Teacher): Promise<string> {
  const found = await db().workspace.findUnique({ where: workspaceOf(teacher) });
  if (!found) throw notFound();
  return found.name;
}

/** The teacher's own workspace becomes the department, so nothing moves, and nothing is shared yet. */
export async function startDepartment(teacher: Teacher, given: string): Promise<void> {
  checkHasAccount(teacher);
  const name = checkName(given);
  await db().$transaction(async (tx) => {
    const founder = await lockMembership(tx, teacher);
    if (founder.isInDepartment) throw new Problem("department:problem.alreadyInOne", {}, 409);
    await tx.workspace.update({ where: workspaceOf(founder), data: { name, isDepartment: true } });
  });
}

export function renameDepartment(teacher: Teacher, name: string): Promise<void> {
  return asAdmin(teacher, async (tx, admin) => {
    await tx.workspace.update({ where: workspaceOf(admin), data: { name: checkName(name) } });
  });
}

/** Call this before a member stops being an admin. */
export async function checkOtherAdmin(tx: Transaction, member: Teacher): Promise<void> {
  const others = { ...inWorkspaceOf(member), isAdmin: true, id: { not: member.id } };
  if ((await tx.teacher.count({ where: others })) === 0)
    throw new Problem("department:problem.lastAdmin", {}, 409);
}
