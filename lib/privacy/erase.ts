// Each erasure takes the lock on the workspace. Making a game takes it too, so no game can copy an erased name.
import { inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import {
  authoredSets,
  classesTaughtAlone,
  colleagues,
  teacherClasses,
  teacherGames,
  teacherStudents,
} from "@/lib/access/scopes";
import type { Member } from "@/lib/access/teacher";
import { deleteMember, lockCurrentWorkspace, passOnHomework } from "@/lib/access/workspaces";
import { db, type Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { openGamesOf, passOnClassChange } from "@/lib/games/seats/class-changes";
import { REMOVED_NAME } from "@/lib/games/seats/removed-name";
import { releasePictures } from "@/lib/media/pictures";
import { notFound } from "@/lib/problem";
import { releaseWords, writingWords } from "@/lib/sets/words";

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

/** Deletes classes with their games and students, whose names also go from the games of classes they were in before. */
async function deleteClasses(tx: Transaction, ids: string[]): Promise<void> {
  const classId = { in: ids };
  // A retry must not be answered with a class or a game that is gone.
  await tx.receipt.deleteMany({ where: { teacher: { classes: { some: { classId } } } } });
  await deleteGames(tx, { classId });
  await deleteStudents(tx, { classId });
  await tx.class.deleteMany({ where: { id: classId } });
}

/** `scope` says who may be erased. The sweep, which acts for no teacher, gives none. */
export async function eraseStudentIn(
  workspace: InWorkspace,
  id: string,
  scope: Prisma.StudentWhereInput = {},
): Promise<void> {
  const openGames = await openGamesOf(workspace, { id });
  await writingWords(workspace, async (tx) => {
    if ((await deleteStudents(tx, { id, ...scope })) === 0) throw notFound();
  });
  await passOnClassChange(openGames);
}

export function eraseClassIn(
  workspace: InWorkspace,
  id: string,
  scope: Prisma.ClassWhereInput = {},
): Promise<void> {
  return writingWords(workspace, async (tx) => {
    if ((await tx.class.count({ where: { id, ...scope } })) === 0) throw notFound();
    await deleteClasses(tx, [id]);
  });
}

export function eraseGameIn(
  workspace: InWorkspace,
  id: string,
  scope: Prisma.GameWhereInput = {},
): Promise<void> {
  return writingWords(workspace, async (tx) => {
    if ((await deleteGames(tx, { id, ...scope })) === 0) throw notFound();
    await tx.receipt.deleteMany({ where: { teacher: colleagues(workspace), answer: { contains: id } } });
  });
}

export function eraseStudent(teacher: Member, id: string): Promise<void> {
  return eraseStudentIn(teacher, id, teacherStudents(teacher));
}

/** Erases a class for all of its teachers. */
export function eraseClass(teacher: Member, id: string): Promise<void> {
  return eraseClassIn(teacher, id, teacherClasses(teacher));
}

/** Erases a game with its attempts. */
export function eraseGame(teacher: Member, id: string): Promise<void> {
  return eraseGameIn(teacher, id, teacherGames(teacher));
}

/** Deletes what only this teacher can reach, with the words and pictures that nothing else uses. */
async function deleteUnshared(tx: Transaction, teacher: Member): Promise<void> {
  const classes = await tx.class.findMany({ where: classesTaughtAlone(teacher), select: { id: true } });
  const classIds = classes.map(({ id }) => id);
  const set = { ...authoredSets(teacher), isShared: false };
  const game = { ...teacherGames(teacher), OR: [{ classId: null }, { classId: { in: classIds } }] };
  const entries = await tx.entry.findMany({ where: { set }, select: { wordId: true, pictureId: true } });
  const played = await tx.gameWord.groupBy({ by: ["pictureId"], where: { game } });
  await deleteGames(tx, game);
  await deleteClasses(tx, classIds);
  await tx.wordSet.deleteMany({ where: set });
  await releaseWords(
    tx,
    entries.map(({ wordId }) => wordId),
  );
  await releasePictures(
    tx,
    teacher,
    [...entries, ...played].flatMap(({ pictureId }) => pictureId ?? []),
  );
}

/**
 * A class that has another teacher stays with its games and its homework, and so does a shared set. The last member
 * takes everything.
 */
export function eraseAccount(account: Member): Promise<void> {
  return db().$transaction(async (tx) => {
    const teacher = await lockCurrentWorkspace(tx, account);
    if (!teacher) return;
    if (await tx.teacher.count({ where: { ...colleagues(teacher), id: { not: teacher.id } } })) {
      await passOnHomework(tx, teacher);
      await deleteUnshared(tx, teacher);
    } else {
      // Games, classes and sets go first, because a word cannot be deleted while anything refers to it.
      const where = inWorkspaceOf(teacher);
      await deleteGames(tx, where);
      // A class that came along from a department has students who are named in that department's games.
      await deleteStudents(tx, { class: where, participants: { some: {} } });
      await tx.class.deleteMany({ where });
      await tx.wordSet.deleteMany({ where });
    }
    await deleteMember(tx, teacher);
  });
}
