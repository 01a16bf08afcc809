import { ofAccount } from "@/lib/access/account-rows";
import { teacherClasses, teacherGames, teacherSets, teacherStudents } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { openGamesOf, passOnClassChange } from "@/lib/games/seats/class-changes";
import { REMOVED_NAME } from "@/lib/games/seats/removed-name";
import { notFound } from "@/lib/problem";
import { releaseWords, writingWords } from "@/lib/sets/words";

/** Each erasure holds the lock on the owner's words, which the making of a game takes before it stores names. */
type Owner = Pick<Teacher, "id">;

/** With the words that nothing else holds, such as those that students put into the hat. */
async function deleteGames(tx: Transaction, game: Prisma.GameWhereInput): Promise<number> {
  const words = await tx.gameWord.groupBy({ by: ["wordId"], where: { game } });
  // Tables first, the order in which a command takes its locks, or the two could wait for each other.
  await tx.table.deleteMany({ where: { game } });
  const { count } = await tx.game.deleteMany({ where: game });
  await releaseWords(
    tx,
    words.map(({ wordId }) => wordId),
  );
  return count;
}

/** Their place in each game stays, with no name and no tie to their other games, so that scores still add up. */
async function deleteStudents(tx: Transaction, student: Prisma.StudentWhereInput): Promise<number> {
  const places = await tx.participant.findMany({ where: { student }, select: { id: true } });
  const ids = places.map(({ id }) => id);
  // Open screens read the names again.
  await tx.game.updateMany({
    where: { participants: { some: { student } } },
    data: { revision: { increment: 1 } },
  });
  await tx.$executeRaw`
    WITH seats AS (
      DELETE FROM "Seat" s USING "Participant" p
      WHERE p.id = ANY(${ids}::text[]) AND s."gameId" = p."gameId" AND s.player = p.player
    )
    DELETE FROM "Suggestion" s USING "Participant" p
    WHERE p.id = ANY(${ids}::text[]) AND s."gameId" = p."gameId" AND s.player = p.player`;
  // A game's settings list its sides by student id, which would tie the nameless places together again.
  await tx.$executeRaw`
    UPDATE "Game" g SET settings = regexp_replace(g.settings::text, gone.pattern, 'erased', 'g')::jsonb
    FROM (
      SELECT "gameId", string_agg("studentId", '|') AS pattern FROM "Participant"
      WHERE id = ANY(${ids}::text[]) GROUP BY "gameId"
    ) gone WHERE g.id = gone."gameId"`;
  await tx.participant.updateMany({ where: { student }, data: { name: REMOVED_NAME, support: "plain" } });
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

/** With its games. Its students may also have played in another class's, before they moved. */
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

/** Its attempts go with it. */
export function eraseGame(teacher: Owner, id: string): Promise<void> {
  return writingWords(teacher, async (tx) => {
    if ((await deleteGames(tx, { id, ...teacherGames(teacher) })) === 0) throw notFound();
    await tx.receipt.deleteMany({ where: { ...ofAccount(teacher.id), answer: { contains: id } } });
  });
}

export function eraseAccount(teacher: Owner): Promise<void> {
  return writingWords(teacher, async (tx) => {
    // A word cannot go while anything points to it, so what points to words goes first.
    await deleteGames(tx, teacherGames(teacher));
    await tx.class.deleteMany({ where: teacherClasses(teacher) });
    await tx.wordSet.deleteMany({ where: teacherSets(teacher) });
    await tx.teacher.deleteMany({ where: { id: teacher.id } });
  });
}
