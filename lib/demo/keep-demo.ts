import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { eraseClass, eraseGame } from "@/lib/privacy/erase";
import { writingWords } from "@/lib/sets/words";

/**
 * Erases what the demo made up. A made-up class stays if the visitor has changed it, or given it a game or an
 * assignment, but even then its simulated results go. The starter sets stay.
 */
export async function eraseSamples(guest: Teacher): Promise<void> {
  const { createdAt } = await db().teacher.findUniqueOrThrow({ where: { id: guest.id } });
  const samples = { teacherId: guest.id, isSample: true };
  const unused = await db().class.findMany({
    where: {
      ...samples,
      games: { every: { isSample: true } },
      assignments: { none: { createdAt: { gte: createdAt } } },
    },
  });
  for (const { id } of unused) await eraseClass(guest, id);
  const neverPlayed = await db().game.findMany({ where: { ...samples, tables: { every: { version: 0 } } } });
  for (const { id } of neverPlayed) await eraseGame(guest, id);
  await db().card.deleteMany({
    where: { student: { class: { teacherId: guest.id } }, reviews: { some: { simulated: true } } },
  });
}

/**
 * Hands what a guest has made to the account that they have just opened, and ends the demo. An older account gets
 * nothing: its teacher is only signing in, perhaps on a computer where someone else tried the demo.
 */
export async function keepDemo(visitor: Teacher | null, accountId: string): Promise<void> {
  const guest = visitor?.isGuest && (await db().teacher.findUnique({ where: { id: visitor.id } }));
  if (!guest) return;
  const newAccount = { id: accountId, email: { not: null }, createdAt: { gte: guest.createdAt } };
  if ((await db().teacher.count({ where: { ...newAccount, words: { none: {} } } })) === 0) return;
  await eraseSamples(visitor);
  await writingWords(visitor, async (tx) => {
    const [where, data] = [{ teacherId: guest.id }, { teacherId: accountId }];
    await tx.word.updateMany({ where, data });
    await tx.wordSet.updateMany({ where, data });
    await tx.picture.updateMany({ where, data });
    await tx.class.updateMany({ where, data });
    // The new revision makes open streams read who owns the game again.
    await tx.game.updateMany({ where, data: { ...data, revision: { increment: 1 } } });
    await tx.teacher.deleteMany({ where: { id: guest.id } });
  });
}
