import { inWorkspaceOf, lockOwner, ownedBy } from "@/lib/access/owner";
import {
  teacherClasses,
  teacherGames,
  teacherPictures,
  teacherSets,
  teacherWords,
  teacherWordsSql,
} from "@/lib/access/scopes";
import type { Member } from "@/lib/access/teacher";
import { deleteMember } from "@/lib/access/workspaces";
import { db, type Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { gameSettingsSchema } from "@/lib/games/store/settings";
import { writingWords } from "@/lib/sets/words";

const IN_USE = { OR: [{ entries: { some: {} } }, { gameWords: { some: {} } }] };

function playNowGames(guest: Member): Prisma.GameWhereInput {
  return { ...teacherGames(guest), classId: null, settings: { path: ["isPlayNow"], equals: true } };
}

export async function hasPlayNowGames(guest: Member): Promise<boolean> {
  return (await db().game.count({ where: playNowGames(guest) })) > 0;
}

/** A word that the account has too becomes that word, so that it keeps one history. */
async function mergeWords(tx: Transaction, guest: Member, account: Member): Promise<void> {
  const twins = Prisma.sql`
    SELECT theirs.id AS "oldId", own.id AS "newId" FROM "Word" theirs JOIN "Word" own ON own.key = theirs.key
    WHERE ${teacherWordsSql(guest, "theirs")} AND ${teacherWordsSql(account, "own")}`;
  for (const table of ['"Entry"', '"GameWord"', '"Attempt"']) {
    await tx.$executeRaw`
      UPDATE ${Prisma.raw(table)} SET "wordId" = twins."newId" FROM (${twins}) twins WHERE "wordId" = twins."oldId"`;
  }
  await tx.word.updateMany({ where: { ...teacherWords(guest), ...IN_USE }, data: inWorkspaceOf(account) });
}

/** Hands a guest's "Play now" games and their sets to an account, and erases the rest. Without any it does nothing. */
export function keepPlayNowGames(guest: Member, account: Member): Promise<void> {
  return writingWords(guest, async (tx) => {
    const games = await tx.game.findMany({
      where: playNowGames(guest),
      select: { id: true, settings: true },
    });
    if (games.length === 0) return;
    await lockOwner(tx, account);
    const setIds = games.flatMap(({ settings }) => gameSettingsSchema.parse(settings).setIds);
    const others = { ...teacherGames(guest), id: { notIn: games.map(({ id }) => id) } };
    // Tables go first because a command locks its table before its game, and the opposite order could deadlock.
    await tx.table.deleteMany({ where: { game: others } });
    await tx.game.deleteMany({ where: others });
    await tx.class.deleteMany({ where: teacherClasses(guest) });
    await tx.wordSet.deleteMany({ where: { ...teacherSets(guest), id: { notIn: setIds } } });

    const data = ownedBy(account);
    await mergeWords(tx, guest, account);
    await tx.wordSet.updateMany({ where: teacherSets(guest), data });
    await tx.picture.updateMany({
      where: { ...teacherPictures(guest), ...IN_USE },
      data: inWorkspaceOf(account),
    });
    // The new revision makes open streams read who owns the game again.
    await tx.game.updateMany({ where: teacherGames(guest), data: { ...data, revision: { increment: 1 } } });
    await deleteMember(tx, guest);
  });
}
