// Which workspace a teacher is a member of, and the scopes for moving rows from one workspace to another.
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { notFound } from "@/lib/problem";
import type { InWorkspace } from "./owner";
import type { Teacher } from "./teacher";

/** Every row of the workspace, whoever made it. `table` is written into the query, so it must never be a user's text. */
export function workspaceRowsSql({ workspaceId }: InWorkspace, table: string): Prisma.Sql {
  return Prisma.sql`${Prisma.raw(`"${table}"."workspaceId"`)} = ${workspaceId}`;
}

/** For the `SET` of an `UPDATE`. */
export function moveToSql({ workspaceId }: InWorkspace): Prisma.Sql {
  return Prisma.sql`"workspaceId" = ${workspaceId}`;
}

/** The `where` that finds the workspace itself. */
export function workspaceOf({ workspaceId }: InWorkspace): { id: string } {
  return { id: workspaceId };
}

export function isSameWorkspace(a: InWorkspace, b: InWorkspace): boolean {
  return a.workspaceId === b.workspaceId;
}

/** The column that names a set's author, or whoever started a game. */
export function madeBy(accountId: string | null): { teacherId: string | null } {
  return { teacherId: accountId };
}

/**
 * Takes the lock of `lockOwner` on the teacher's workspace and on any others, and returns the teacher as they are now.
 * They may have joined, left or lost their role since the request began.
 */
export async function lockMembership(
  tx: Transaction,
  teacher: Teacher,
  ...others: InWorkspace[]
): Promise<Teacher> {
  const ids = [teacher, ...others].map(({ workspaceId }) => workspaceId);
  // The fixed order keeps two transactions from waiting for each other.
  await tx.$queryRaw`SELECT id FROM "Workspace" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
  const account = await tx.teacher.findUnique({ where: { id: teacher.id }, include: { workspace: true } });
  if (!account) throw notFound();
  const { workspaceId, isAdmin, workspace } = account;
  const current = { ...teacher, workspaceId, isAdmin, isInDepartment: workspace.isDepartment };
  return isSameWorkspace(current, teacher) ? current : lockMembership(tx, current, ...others);
}

/** Waits for rows that are being added to the workspace, and holds back new ones until the transaction ends. */
export async function freezeWorkspace(tx: Transaction, { workspaceId }: InWorkspace): Promise<void> {
  await tx.$queryRaw`SELECT id FROM "Workspace" WHERE id = ${workspaceId} FOR UPDATE`;
}
