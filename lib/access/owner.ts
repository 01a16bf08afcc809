// How a class, game, set, word or picture records its owner.
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import type { Teacher } from "./teacher";

/** The columns that name a row's owner. Code outside this folder passes them on and does not read them. */
export interface Owned {
  teacherId: string;
}

/** For Prisma's `omit`, so that an answer or an export does not name the owner. */
export const OWNER_COLUMNS = { teacherId: true } as const;

/** The owner's columns of a row that this teacher makes or takes over. */
export function ownedBy(teacher: Pick<Teacher, "id">): Owned {
  return { teacherId: teacher.id };
}

/** The same for an SQL `INSERT`. */
export function ownedBySql(teacher: Pick<Teacher, "id">): { columns: Prisma.Sql; values: Prisma.Sql } {
  return { columns: Prisma.sql`"teacherId"`, values: Prisma.sql`${teacher.id}` };
}

/** Only the owner's columns of a row, to keep for a later check. */
export function ownerOf({ teacherId }: Owned): Owned {
  return { teacherId };
}

/** The id of the account that owns a row. `table` is written into the query, so it must never be a user's text. */
export function ownerIdSql(table: string): Prisma.Sql {
  return Prisma.raw(`"${table}"."teacherId"`);
}

/** Until the transaction ends, no other can hold either lock on the owner of this teacher's words. */
export async function lockOwner(tx: Transaction, teacher: Pick<Teacher, "id">): Promise<void> {
  await tx.$queryRaw`SELECT id FROM "Teacher" WHERE id = ${teacher.id} FOR NO KEY UPDATE`;
}

/** Keeps `lockOwner` waiting for the owner of this class. Many transactions can hold this lock at once. */
export async function shareOwnerLock(tx: Transaction, classId: string): Promise<void> {
  await tx.$queryRaw`
    SELECT id FROM "Teacher" WHERE id = (SELECT "teacherId" FROM "Class" WHERE id = ${classId}) FOR SHARE`;
}
