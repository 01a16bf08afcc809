import { db } from "@/lib/db/client";
import { Prisma, type PrivateAnswer } from "@/lib/db/generated/client";
import { LIMITS } from "@/lib/limits";
import type { AskedWord } from "./question";

export type AnswerRow = Pick<PrivateAnswer, "id" | "number" | "kind" | "result" | "mistakenSlip" | "ms">;

/** One student's answers to one showing. */
export type AnswerKey = AskedWord & Pick<PrivateAnswer, "tableId" | "participantId">;

const COLUMNS = Prisma.sql`id, number, kind, result, "mistakenSlip", ms`;

/** SQL for whether an answer is a student's last to its word: it is right, a choice, or the last try. */
export const IS_FINAL = Prisma.sql`(result = 'right' OR kind <> 'typed' OR number + 1 >= ${LIMITS.wordAnswers})`;

export function isFinal({ result, kind, number }: AnswerRow): boolean {
  return result === "right" || kind !== "typed" || number + 1 >= LIMITS.wordAnswers;
}

function selectAnswers({ tableId, turn, showing, slip, participantId }: AnswerKey): Prisma.Sql {
  return Prisma.sql`SELECT ${COLUMNS} FROM "PrivateAnswer" WHERE "tableId" = ${tableId} AND turn = ${turn}
    AND showing = ${showing} AND slip = ${slip} AND "participantId" = ${participantId}`;
}

/** In the order in which they were given. */
export function readAnswers(key: AnswerKey): Promise<AnswerRow[]> {
  return db().$queryRaw<AnswerRow[]>`${selectAnswers(key)} ORDER BY number`;
}

/**
 * Adds an answer in one statement, and returns all of the student's answers to the word. It adds nothing if the table
 * or the room has changed since it was `seen`, if the student is done, or if another answer of theirs got in first.
 *
 * The lock on the table's row is shared, so answers never wait for each other. A command locks that row for itself
 * before it reads the answers. So either it waits for this answer and counts it, or this waits and finds a new version.
 */
export function addAnswer(
  key: AnswerKey,
  { id, kind, result, mistakenSlip, ms, hints }: Omit<AnswerRow, "number"> & { hints: number },
  seen: { version: number; revision: number },
): Promise<AnswerRow[]> {
  return db().$queryRaw<AnswerRow[]>`
    WITH unchanged AS (
      SELECT id FROM "Table" t
      WHERE id = ${key.tableId} AND version = ${seen.version} AND "hostId" IS NULL
        AND (SELECT revision FROM "Game" WHERE id = t."gameId") = ${seen.revision}
      FOR SHARE
    ), earlier AS (${selectAnswers(key)}), added AS (
      INSERT INTO "PrivateAnswer"
        (id, "tableId", turn, showing, slip, "participantId", number, kind, result, "mistakenSlip", ms, hints)
      SELECT ${id}, id, ${key.turn}, ${key.showing}, ${key.slip}, ${key.participantId},
        (SELECT count(*) FROM earlier), ${kind}::text::"AnswerKind", ${result}::text::"AnswerResult",
        ${mistakenSlip}::int, ${ms}, ${hints}
      FROM unchanged WHERE NOT EXISTS (SELECT FROM earlier WHERE ${IS_FINAL})
      ON CONFLICT DO NOTHING RETURNING ${COLUMNS}
    )
    SELECT * FROM earlier UNION ALL SELECT * FROM added ORDER BY number`;
}

/** Whether the student has already used this id, for any word. */
export async function isIdUsed(participantId: string, id: string): Promise<boolean> {
  return (await db().privateAnswer.count({ where: { participantId, id } })) > 0;
}
