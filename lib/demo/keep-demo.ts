import { inWorkspaceOf, ownedBy } from "@/lib/access/owner";
import {
  teacherClasses,
  teacherGames,
  teacherPictures,
  teacherSets,
  teacherStudents,
  teacherWords,
} from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { deleteMember, takeOverClasses } from "@/lib/access/workspaces";
import { db } from "@/lib/db/client";
import { eraseClass, eraseGame } from "@/lib/privacy/erase";
import { writingWords } from "@/lib/sets/words";
import { keepPlayNowGames } from "./keep-play-now";

/** Whether the guest has the demo's made-up classes, as one who came by "Play now" has not. */
export async function hasSamples(guest: Teacher): Promise<boolean> {
  return guest.isGuest && (await db().game.count({ where: { ...teacherGames(guest), isSample: true } })) > 0;
}

/**
 * Erases what the demo made up. A made-up class stays if the visitor has changed it, or given it a game or an
 * assignment, but even then its simulated results go. The starter sets stay.
 */
export async function eraseSamples(guest: Teacher): Promise<void> {
  const { createdAt } = await db().teacher.findUniqueOrThrow({ where: { id: guest.id } });
  const unused = await db().class.findMany({
    where: {
      ...teacherClasses(guest),
      isSample: true,
      games: { every: { isSample: true } },
      assignments: { none: { createdAt: { gte: createdAt } } },
    },
  });
  for (const { id } of unused) await eraseClass(guest, id);
  const neverPlayed = await db().game.findMany({
    where: { ...teacherGames(guest), isSample: true, tables: { every: { version: 0 } } },
  });
  for (const { id } of neverPlayed) await eraseGame(guest, id);
  await db().card.deleteMany({
    where: { student: teacherStudents(guest), reviews: { some: { simulated: true } } },
  });
}

/**
 * Hands what a guest has made to the account that they have just opened, and ends the demo. An older account gets
 * only what "Play now" made, which names no child: someone else may have tried the demo on the same computer.
 */
export async function keepDemo(visitor: Teacher | null, accountId: string): Promise<void> {
  const guest = visitor?.isGuest && (await db().teacher.findUnique({ where: { id: visitor.id } }));
  if (!guest || guest.id === accountId) return;
  const account = await db().teacher.findUnique({ where: { id: accountId } });
  if (!account) return;
  const isNew =
    account.email !== null &&
    account.createdAt >= guest.createdAt &&
    !(await db().word.findFirst({ where: teacherWords(account), select: { id: true } }));
  if (!isNew) return keepPlayNowGames(guest, account);
  await eraseSamples(visitor);
  await writingWords(visitor, async (tx) => {
    const data = ownedBy(account);
    await tx.word.updateMany({ where: teacherWords(guest), data: inWorkspaceOf(account) });
    await tx.wordSet.updateMany({ where: teacherSets(guest), data });
    await tx.picture.updateMany({ where: teacherPictures(guest), data: inWorkspaceOf(account) });
    // The new revision makes open streams read who owns the game again.
    await tx.game.updateMany({ where: teacherGames(guest), data: { ...data, revision: { increment: 1 } } });
    await takeOverClasses(tx, guest, account);
    await deleteMember(tx, guest);
  });
}
