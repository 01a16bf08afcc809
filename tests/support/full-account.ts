import { randomUUID } from "node:crypto";
import { changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { aLesson, host } from "./games";

export async function allTables(): Promise<string[]> {
  const rows = await db()
    .$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`;
  return rows.map(({ tablename }) => tablename).sort();
}

/**
 * Each "Table.column" in which any of the texts stands. It asks the database, so it knows of every table. Rows that
 * were last written before this test file began are other files', and are passed over.
 */
export async function columnsHolding(texts: string[]) {
  const found = [];
  for (const table of await allTables()) {
    const rows = await db().$queryRawUnsafe(
      `WITH t AS MATERIALIZED (SELECT * FROM "${table}" WHERE xmin::text::bigint >= $2::bigint)
      SELECT DISTINCT cell.key FROM t, jsonb_each_text(to_jsonb(t)) cell WHERE cell.value LIKE ANY($1::text[])`,
      texts.map((text) => `%${text}%`),
      globalThis.firstTransactionOfFile,
    );
    found.push(...rows.map(({ key }) => `${table}.${key}`));
  }
  return found.sort();
}

/** Gives a student a row in every table that can hold something of theirs. */
async function fillStudent(id: string, player: number, gameId: string, wordId: string) {
  const { name, code } = await db().student.findUniqueOrThrow({ where: { id } });
  const [suggested, translated, device, answerId] = Array.from({ length: 4 }, () => randomUUID());
  await db().ownTranslation.create({ data: { studentId: id, wordId, text: translated } });
  await db().seat.create({
    data: {
      gameId,
      device,
      player,
      name,
      kind: "player",
      status: "seated",
      suggestions: { create: { gameId, player, term: suggested } },
    },
  });
  await db().card.create({
    data: {
      studentId: id,
      wordId,
      due: new Date(),
      reviewedAt: new Date(),
      stability: 1,
      difficulty: 5,
      scheduledDays: 1,
      learningSteps: 0,
      reps: 1,
      lapses: 0,
      state: 1,
      reviews: { create: { id: answerId, exercise: "type", rating: 3, ms: 900, answeredAt: new Date() } },
    },
  });
  const { id: participantId } = await db().participant.findFirstOrThrow({ where: { gameId, player } });
  const { id: tableId } = await db().table.findFirstOrThrow({ where: { gameId } });
  const place = { tableId, participantId, turn: 9, showing: 0, slip: 0, number: 0 };
  await db().privateAnswer.create({
    data: { ...place, id: answerId, kind: "typed", result: "wrong", ms: 900 },
  });
  const subject = randomUUID();
  await db().studentIdentity.create({
    data: { studentId: id, issuer: "https://login.school.example", subject, isByCard: true },
  });
  const written = [name, suggested, translated, subject];
  return { id, name, code, device, written, traces: [...written, id, code, device, answerId] };
}

/** Makes the class an LMS's course, with a grade and a pass for the child. Returns the registration's secrets. */
async function fillLms({ teacher, classId, set }, child) {
  const [toolKey, registrationToken, subject] = Array.from({ length: 3 }, () => randomUUID());
  const studentId = child.id;
  await db().lmsPlatform.create({
    data: {
      workspaceId: teacher.workspaceId,
      name: "Moodle",
      toolKey,
      registrationToken,
      teachers: { create: { subject: "1", teacherId: teacher.id } },
      passes: {
        create: { key: randomUUID(), studentId, content: "{}", expiresAt: new Date(Date.now() + 3_600_000) },
      },
      courses: {
        create: {
          classId,
          contextId: "1",
          title: "German",
          locale: "en",
          students: { create: { studentId, subject, name: child.name } },
          activities: {
            create: {
              resourceLinkId: "1",
              setId: set.id,
              grades: { create: { studentId, score: 50, earnedAt: new Date() } },
            },
          },
        },
      },
    },
  });
  child.written.push(subject);
  child.traces.push(subject);
  return [toolKey, registrationToken];
}

/** A teacher with a row in every table, and the `traces` by which those rows can be found. */
export async function aFullAccount() {
  const lesson = await aLesson();
  const { teacher, ids, set, classId } = lesson;
  for (const id of ids.slice(0, 2))
    await changeStudent(teacher, id, { name: `Child ${randomUUID()}`, support: "help" });
  const gameId = await lesson.create();
  const game = await host(teacher, gameId);
  await game.playTurn(2).playTurn(1).playTurn(1).send();
  const { id: wordId } = await db().word.findFirstOrThrow({
    where: { workspaceId: teacher.workspaceId, term: "Wort0" },
  });
  const [child, classmate] = [
    await fillStudent(ids[0], 0, gameId, wordId),
    await fillStudent(ids[1], 1, gameId, wordId),
  ];

  const [passwordHash, shareToken, hostToken, joinCode] = Array.from({ length: 4 }, () => randomUUID());
  const { email } = await db().teacher.update({
    where: { id: teacher.id },
    data: {
      passwordHash,
      identities: { create: { issuer: "https://login.school.example", subject: randomUUID() } },
      receipts: { create: { key: randomUUID(), answer: JSON.stringify({ id: classId }) } },
    },
  });
  const { workspaceId } = teacher;
  await db().picture.create({
    data: { workspaceId, mediaType: "image/png", bytes: new Uint8Array([1, 2, 3]) },
  });
  await db().wordSet.update({ where: { id: set.id }, data: { shareToken } });
  await db().game.update({ where: { id: gameId }, data: { hostToken, joinCode } });
  await db().invitation.create({
    data: { workspaceId, token: randomUUID(), email: "", expiresAt: new Date(Date.now() + 60_000) },
  });
  await db().formerPlace.create({
    data: { classId, studentId: classmate.id, position: 0, leftAt: new Date(0) },
  });
  await db().formerWordId.create({ data: { formerId: set.id, wordId } });
  const practiceToken = randomUUID();
  await db().practiceLink.create({ data: { setId: set.id, token: practiceToken } });
  await db().assignment.create({ data: { classId, setId: set.id } });
  await db().stroke.create({ data: { tableId: game.table.id, turn: 9, showing: 0, index: 0, shape: {} } });

  const secrets = [passwordHash, shareToken, practiceToken, hostToken, joinCode, child.code, child.device];
  secrets.push(...(await fillLms(lesson, child)));
  const participants = await db().participant.findMany({ where: { gameId } });
  const owned = [
    teacher.id,
    workspaceId,
    email,
    set.id,
    classId,
    gameId,
    game.table.id,
    ...participants.map(({ id }) => id),
  ];
  return {
    ...lesson,
    gameId,
    game,
    child,
    classmate,
    secrets,
    traces: [...owned, ...secrets, ...child.traces, ...classmate.traces],
  };
}
