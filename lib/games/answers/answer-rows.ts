import { db } from "@/lib/db/client";
import { Prisma, type PrivateAnswer } from "@/lib/db/generated/client";
import { LIMITS } from "@/lib/limits";
import type { AskedWord } from "./question";

export type AnswerRow = Pick<PrivateAnswer, "id" | "number" | "kind" | "result" | "mistakenSlip" | "ms">;

type StudentsAnswer = AnswerRow & Pick<PrivateAnswer, "participantId">;
export type NewAnswer = Omit<StudentsAnswer, "number"> & Pick<PrivateAnswer, "hints">;

type TableWord = AskedWord & Pick<PrivateAnswer, "tableId">;
/** One student's answers to one showing. */
export type AnswerKey = TableWord & Pick<PrivateAnswer, "participantId">;
/** A showing, with the table's version and the game's revision that its answers were judged against. */
export type SeenWord = TableWord & { version: number; revision: number };

const COLUMNS = Prisma.sql`id, number, kind, result, "mistakenSlip", ms`;

/** SQL for whether an answer is a student's last to its word: it is right, a choice, or the last try. */
export const IS_FINAL = Prisma.sql`(result = 'right' OR kind <> 'typed' OR number + 1 >= ${LIMITS.wordAnswers})`;

export function isFinal({ result, kind, number }: AnswerRow): boolean {
  return result === "right" || kind !== "typed" || number + 1 >= LIMITS.wordAnswers;
}

function isToWord({ tableId, turn, showing, slip }: TableWord): Prisma.Sql {
  return Prisma.sql`"tableId" = ${tableId} AND turn = ${turn} AND showing = ${showing} AND slip = ${slip}`;
}

/** In the order in which they were given. */
export function readAnswers(key: AnswerKey): Promise<AnswerRow[]> {
  return db().$queryRaw<AnswerRow[]>`
    SELECT ${COLUMNS} FROM "PrivateAnswer" WHERE ${isToWord(key)} AND "participantId" = ${key.participantId}
    ORDER BY number`;
}

/**
 * Adds answers of different students in one statement, and returns all that those students have given to the word. It
 * adds nothing if the table or the room has changed since it was seen. It leaves out the answer of a student who is
 * done, or if another of theirs got in first.
 *
 * The lock on the table's row is shared, so these statements never wait for each other. A command locks that row for
 * itself before it reads the answers. So either it waits for these and counts them, or this waits and finds a new
 * version. The rows go in by student, so that two instances with the same answers cannot deadlock.
 */
export function addAnswers(word: SeenWord, answers: NewAnswer[]): Promise<StudentsAnswer[]> {
  return db().$queryRaw<StudentsAnswer[]>`
    WITH unchanged AS (
      SELECT id FROM "Table" t
      WHERE id = ${word.tableId} AND version = ${word.version} AND "hostId" IS NULL
        AND (SELECT revision FROM "Game" WHERE id = t."gameId") = ${word.revision}
      FOR SHARE
    ), sent AS (
      SELECT * FROM jsonb_populate_recordset(NULL::"PrivateAnswer", ${JSON.stringify(answers)}::text::jsonb)
    ), earlier AS (
      SELECT "participantId", ${COLUMNS} FROM "PrivateAnswer"
      WHERE ${isToWord(word)} AND "participantId" IN (SELECT "participantId" FROM sent)
    ), added AS (
      INSERT INTO "PrivateAnswer"
        (id, "tableId", turn, showing, slip, "participantId", number, kind, result, "mistakenSlip", ms, hints)
      SELECT s.id, unchanged.id, ${word.turn}, ${word.showing}, ${word.slip}, s."participantId",
        (SELECT count(*) FROM earlier WHERE "participantId" = s."participantId"),
        s.kind, s.result, s."mistakenSlip", s.ms, s.hints
      FROM unchanged, sent s
      WHERE NOT EXISTS (SELECT FROM earlier WHERE "participantId" = s."participantId" AND ${IS_FINAL})
      ORDER BY s."participantId"
      ON CONFLICT DO NOTHING RETURNING "participantId", ${COLUMNS}
    )
    SELECT * FROM earlier UNION ALL SELECT * FROM added ORDER BY number`;
}

/** Whether the student has already used this id, for any word. */
export async function isIdUsed(participantId: string, id: string): Promise<boolean> {
  return (await db().privateAnswer.count({ where: { participantId, id } })) > 0;
}
