// A workspace's beginning and end, and what must stay true of its members.
import type { Transaction } from "@/lib/db/client";
import { inWorkspaceOf, type InWorkspace } from "./owner";
import type { Member } from "./teacher";

/** Makes an empty workspace, and returns the columns that make a teacher its only member. */
export async function newWorkspace(tx: Transaction): Promise<InWorkspace & { isAdmin: true }> {
  const { id } = await tx.workspace.create({ data: {} });
  return { workspaceId: id, isAdmin: true };
}

/** If no admin is left, the member with the oldest account becomes one. The caller holds `lockOwner`. */
export async function ensureAdmin(tx: Transaction, workspace: InWorkspace): Promise<void> {
  const first = await tx.teacher.findFirst({
    where: inWorkspaceOf(workspace),
    orderBy: [{ isAdmin: "desc" }, { createdAt: "asc" }, { id: "asc" }],
  });
  if (first && !first.isAdmin) await tx.teacher.update({ where: { id: first.id }, data: { isAdmin: true } });
}

/**
 * Deletes a teacher's row, and their workspace if they were its last member. The caller holds `lockOwner`, and has
 * dealt with their classes, games and sets.
 */
export async function deleteMember(tx: Transaction, teacher: Member): Promise<void> {
  await tx.teacher.deleteMany({ where: { id: teacher.id } });
  await tx.workspace.deleteMany({ where: { id: teacher.workspaceId, members: { none: {} } } });
  await ensureAdmin(tx, teacher);
}

/** Moves every class of a guest to an account, which becomes their teacher. */
export async function takeOverClasses(tx: Transaction, guest: Member, account: Member): Promise<void> {
  await tx.class.updateMany({ where: inWorkspaceOf(guest), data: inWorkspaceOf(account) });
  await tx.classTeacher.updateMany({ where: { teacherId: guest.id }, data: { teacherId: account.id } });
}
