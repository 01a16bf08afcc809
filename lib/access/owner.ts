// How a class, game, set, word or picture records its owner. A workspace owns them all. A set also has an author, a
// game a starter, and a class its teachers.
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import type { Member } from "./teacher";

/** A teacher, or a row that a workspace owns. Code outside this folder passes it on and does not read it. */
export interface InWorkspace {
  workspaceId: string;
}

/** The columns that say whose a game is. */
export interface Owned extends InWorkspace {
  teacherId: string | null;
  classId: string | null;
}

/** For Prisma's `omit` on a word, a picture, a class or a teacher, so that an answer does not name the owner. */
export const WORKSPACE_COLUMN = { workspaceId: true } as const;

/** The same for a set or a game. */
export const OWNER_COLUMNS = { ...WORKSPACE_COLUMN, teacherId: true } as const;

/** The owner's column of a new word or picture. As a `where`, it finds all of the workspace's rows, private or not. */
export function inWorkspaceOf({ workspaceId }: InWorkspace): InWorkspace {
  return { workspaceId };
}

/** The same for an SQL `INSERT`. */
export function inWorkspaceOfSql({ workspaceId }: InWorkspace): { columns: Prisma.Sql; values: Prisma.Sql } {
  return { columns: Prisma.sql`"workspaceId"`, values: Prisma.sql`${workspaceId}` };
}

/** The owner's columns of a set or a game that this teacher makes or takes over. */
export function ownedBy({ id, workspaceId }: Member): InWorkspace & { teacherId: string } {
  return { workspaceId, teacherId: id };
}

/** The owner's columns of a class that this teacher makes. */
export function taughtBy({
  id,
  workspaceId,
}: Member): InWorkspace & Pick<Prisma.ClassUncheckedCreateInput, "teachers"> {
  return { workspaceId, teachers: { create: { teacherId: id, addedAt: null } } };
}

/** Only the owner's columns of a game, to keep for a later check. */
export function ownerOf({ workspaceId, teacherId, classId }: Owned): Owned {
  return { workspaceId, teacherId, classId };
}

/** The id of the workspace that owns a row. `table` is written into the query, so it must never be a user's text. */
export function ownerIdSql(table: string): Prisma.Sql {
  return Prisma.raw(`"${table}"."workspaceId"`);
}

/** Until the transaction ends, no other can hold either lock on this workspace. */
export async function lockOwner(tx: Transaction, { workspaceId }: InWorkspace): Promise<void> {
  await tx.$queryRaw`SELECT id FROM "Workspace" WHERE id = ${workspaceId} FOR NO KEY UPDATE`;
}

/** Keeps `lockOwner` waiting for the workspace of this class. Many transactions can hold this lock at once. */
export async function shareOwnerLock(tx: Transaction, classId: string): Promise<void> {
  await tx.$queryRaw`
    SELECT id FROM "Workspace" WHERE id = (SELECT "workspaceId" FROM "Class" WHERE id = ${classId}) FOR SHARE`;
}
