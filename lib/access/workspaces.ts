// A workspace's beginning and end, and what must stay true of its members.
import type { Transaction } from "@/lib/db/client";
import { inWorkspaceOf, lockOwner, type InWorkspace } from "./owner";
import type { Member } from "./teacher";

/** Makes an empty workspace, and returns the columns that make a teacher its only member. */
export async function newWorkspace(tx: Transaction): Promise<InWorkspace & { isAdmin: true }> {
  const { id } = await tx.workspace.create({ data: {} });
  return { workspaceId: id, isAdmin: true };
}

/** If no admin is left, the member with the oldest account becomes one. The caller holds `lockOwner`. */
async function ensureAdmin(tx: Transaction, workspace: InWorkspace): Promise<void> {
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

/**
 * A private set that is homework in a class with another teacher passes to that teacher, so that the homework stays.
 * Failing that, it passes to the teacher of a student who began it and has since changed class.
 */
export async function passOnHomework(tx: Transaction, author: Member): Promise<void> {
  await tx.$executeRaw`
    UPDATE "WordSet" s SET "teacherId" = heir.id, "shareToken" = NULL FROM (
      SELECT DISTINCT ON (a."setId") a."setId", other."teacherId" AS id
      FROM "Assignment" a JOIN "WordSet" own ON own.id = a."setId", LATERAL (
        SELECT a."classId", 0 AS distance
        UNION SELECT moved."classId", 1 FROM "FormerPlace" f JOIN "Student" moved ON moved.id = f."studentId"
        WHERE f."classId" = a."classId" AND EXISTS (
          SELECT FROM "Entry" e JOIN "Card" k USING ("wordId") WHERE e."setId" = own.id AND k."studentId" = moved.id)
      ) studying JOIN "ClassTeacher" other ON other."classId" = studying."classId"
      WHERE own."teacherId" = ${author.id} AND NOT own."isShared" AND a."withdrawnAt" IS NULL
        AND other."teacherId" <> ${author.id}
      ORDER BY a."setId", distance, other."teacherId"
    ) heir WHERE s.id = heir."setId"`;
}

/** Takes `lockOwner` on the workspace that the teacher is in now, which they may have joined since the request began. */
export async function lockCurrentWorkspace(tx: Transaction, teacher: Member): Promise<Member | null> {
  await lockOwner(tx, teacher);
  const now = await tx.teacher.findUnique({
    where: { id: teacher.id },
    select: { id: true, workspaceId: true },
  });
  return now && now.workspaceId !== teacher.workspaceId ? lockCurrentWorkspace(tx, now) : now;
}

/** Moves every class of a guest to an account, which becomes their teacher. */
export async function takeOverClasses(tx: Transaction, guest: Member, account: Member): Promise<void> {
  await tx.class.updateMany({ where: inWorkspaceOf(guest), data: inWorkspaceOf(account) });
  await tx.classTeacher.updateMany({ where: { teacherId: guest.id }, data: { teacherId: account.id } });
}
