import { ofAccount } from "@/lib/access/account-rows";
import { teacherClasses, teacherGames, teacherSets, teacherStudents } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { openGamesOf, passOnClassChange } from "@/lib/games/seats/class-changes";
import { REMOVED_NAME } from "@/lib/games/seats/removed-name";
import { notFound } from "@/lib/problem";
import { releaseWords, writingWords } from "@/lib/sets/words";

/** Each erasure takes the lock on the owner's words. Making a game takes it too, so no game can copy an erased name. */
type Owner = Pick<Teacher, "id">;

/** Deletes games, and the words that only they held, such as those that students put into the hat. */
async function deleteGames(tx: Transaction, game: Prisma.GameWhereInput): Promise<number> {
  const words = await tx.gameWord.groupBy({ by: ["wordId"], where: { game } });
  // Tables go first because a command locks its table before its game, and the opposite order could deadlock.
  await tx.table.deleteMany({ where: { game } });
  const { count } = await tx.game.deleteMany({ where: game });
  await releaseWords(
    tx,
    words.map(({ wordId }) => wordId),
  );
  return count;
}

/** Deletes students. Each stays in their games as a nameless player, unlinked from the rest, so that scores add up. */
async function deleteStudents(tx: Transaction, student: Prisma.StudentWhereInput): Promise<number> {
  const places = await tx.participant.findMany({ where: { student }, select: { id: true } });
  const ids = places.map(({ id }) => id);
  // The new revision makes open screens read the names again.
  await tx.game.updateMany({
    where: { participants: { some: { student } } },
    data: { revision: { increment: 1 } },
  });
  // A note to a substitute is free text, and may name them.
  await tx.game.updateMany({
    where: {
      hostNote: { not: "" },
      OR: [{ participants: { some: { student } } }, { class: { students: { some: student } } }],
    },
    data: { hostNote: "" },
  });
  await tx.$executeRaw`
    WITH seats AS (
      DELETE FROM "Seat" s USING "Participant" p
      WHERE p.id = ANY(${ids}::text[]) AND s."gameId" = p."gameId" AND s.player = p.player
    )
    DELETE FROM "Suggestion" s USING "Participant" p
    WHERE p.id = ANY(${ids}::text[]) AND s."gameId" = p."gameId" AND s.player = p.player`;
  await tx.privateAnswer.deleteMany({ where: { participantId: { in: ids } } });
  // A game's settings list its sides by student id, which would tie the nameless places together again.
  await tx.$executeRaw`
    UPDATE "Game" g SET settings = regexp_replace(g.settings::text, gone.pattern, 'erased', 'g')::jsonb
    FROM (
      SELECT "gameId", string_agg("studentId", '|') AS pattern FROM "Participant"
      WHERE id = ANY(${ids}::text[]) GROUP BY "gameId"
    ) gone WHERE g.id = gone."gameId"`;
  await tx.participant.updateMany({
    where: { student },
    data: { name: REMOVED_NAME, support: "plain", hasOwnSupport: false },
  });
  const words = await tx.card.groupBy({ by: ["wordId"], where: { student } });
  const { count } = await tx.student.deleteMany({ where: student });
  await releaseWords(
    tx,
    words.map(({ wordId }) => wordId),
  );
  return count;
}

export async function eraseStudent(teacher: Owner, id: string): Promise<void> {
  const openGames = await openGamesOf(teacher, { id });
  await writingWords(teacher, async (tx) => {
    if ((await deleteStudents(tx, { id, ...teacherStudents(teacher) })) === 0) throw notFound();
  });
  await passOnClassChange(openGames);
}

/**
 * Erases a class with its games and students, whose names also go from the games of classes that they were in before.
 */
export function eraseClass(teacher: Owner, id: string): Promise<void> {
  return writingWords(teacher, async (tx) => {
    if ((await tx.class.count({ where: { id, ...teacherClasses(teacher) } })) === 0) throw notFound();
    await deleteGames(tx, { classId: id });
    await deleteStudents(tx, { classId: id });
    await tx.class.delete({ where: { id } });
    // A retry must not be answered with a class or a game that is gone.
    await tx.receipt.deleteMany({ where: ofAccount(teacher.id) });
  });
}

/** Erases a game with its attempts. */
export function eraseGame(teacher: Owner, id: string): Promise<void> {
  return writingWords(teacher, async (tx) => {
    if ((await deleteGames(tx, { id, ...teacherGames(teacher) })) === 0) throw notFound();
    await tx.receipt.deleteMany({ where: { ...ofAccount(teacher.id), answer: { contains: id } } });
  });
}

export function eraseAccount(teacher: Owner): Promise<void> {
  return writingWords(teacher, async (tx) => {
    // Games, classes and sets go first, because a word cannot be deleted while anything refers to it.
    await deleteGames(tx, teacherGames(teacher));
    await tx.class.deleteMany({ where: teacherClasses(teacher) });
    await tx.wordSet.deleteMany({ where: teacherSets(teacher) });
    await tx.teacher.deleteMany({ where: { id: teacher.id } });
  });
}
