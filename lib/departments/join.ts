import {
  freezeWorkspace,
  isSameWorkspace,
  lockMembership,
  moveToSql,
  workspaceOf,
  workspaceRowsSql,
} from "@/lib/access/membership";
import { inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { wakeWatcher } from "@/lib/games/store/change-signal";
import { Problem } from "@/lib/problem";
import { MOVE_OPTIONS, checkHasAccount } from "./department";
import { OPEN_LINK, checkRoom, findInvitation } from "./invitations";
import { moveGames } from "./move-games";
import { relink, type Replacement } from "./references";

function invitationGone(): Problem {
  return new Problem("department:problem.invitationGone", {}, 410);
}

/**
 * A word that the department has too becomes that word, with its history. No two cards can collide, because the
 * newcomer's students have none for the department's words.
 */
async function mergeWords(tx: Transaction, from: InWorkspace, to: InWorkspace): Promise<void> {
  const twins = await tx.$queryRaw<Replacement[]>`
    SELECT min(id) FILTER (WHERE ${workspaceRowsSql(from, "Word")}) AS old,
      min(id) FILTER (WHERE ${workspaceRowsSql(to, "Word")}) AS new
    FROM "Word" WHERE ${workspaceRowsSql(from, "Word")} OR ${workspaceRowsSql(to, "Word")}
    GROUP BY key HAVING count(*) = 2`;
  await relink(tx, "Word", to, twins);
  await tx.$executeRaw`DELETE FROM "Word" WHERE id = ANY(${twins.map(({ old }) => old)}::text[])`;
  await tx.word.updateMany({ where: inWorkspaceOf(from), data: inWorkspaceOf(to) });
}

/** Everything but a merged word keeps its id, so links, codes and pictures' addresses stay as they are. */
async function moveIn(tx: Transaction, teacher: Teacher, department: InWorkspace): Promise<void> {
  const [where, data] = [inWorkspaceOf(teacher), inWorkspaceOf(department)];
  await freezeWorkspace(tx, teacher);
  await moveGames(tx, where, department);
  await tx.class.updateMany({ where, data });
  await tx.picture.updateMany({ where, data });
  await tx.lmsPlatform.updateMany({ where, data });
  // Plain SQL leaves `updatedAt` alone, and with it the order of the teacher's sets.
  await tx.$executeRaw`
    UPDATE "WordSet" SET ${moveToSql(department)}, "isShared" = false WHERE ${workspaceRowsSql(teacher, "WordSet")}`;
  await mergeWords(tx, teacher, department);
  await tx.teacher.update({ where: { id: teacher.id }, data: { ...data, isAdmin: false } });
  await tx.workspace.delete({ where: workspaceOf(teacher) });
}

/** Brings a teacher who works alone into a department, with all that they have. For a member it does nothing. */
export async function joinDepartment(teacher: Teacher, token: string): Promise<void> {
  checkHasAccount(teacher);
  await db().$transaction(async (tx) => {
    const invitation = await findInvitation(tx, token);
    if (!invitation) throw invitationGone();
    const newcomer = await lockMembership(tx, teacher, invitation);
    if (isSameWorkspace(newcomer, invitation)) return;
    if (newcomer.isInDepartment) throw new Problem("department:problem.alreadyInOne", {}, 409);
    // It may have been used or withdrawn during the wait for the lock.
    if (!(await findInvitation(tx, token))) throw invitationGone();
    await checkRoom(tx, invitation);
    await moveIn(tx, newcomer, invitation);
    const { email } = await tx.teacher.findUniqueOrThrow({ where: { id: teacher.id } });
    const addresses = [invitation.email, email ?? OPEN_LINK.email];
    await tx.invitation.deleteMany({
      where: { ...inWorkspaceOf(invitation), email: { in: addresses, not: OPEN_LINK.email } },
    });
  }, MOVE_OPTIONS);
  wakeWatcher();
}
