// A word is renamed in place when it gets its translation. That is not possible if another set also holds the bare
// word, or holds the translated one already. Its entry then moves to another word, and these carry its past along.
// In a department they do so for any correction, since the other set may be a colleague's, which the editor cannot see.
import { isSetOfGameSql } from "@/lib/access/class-sets";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";
import { isHeld, type Mended } from "./carry-cards";

function pairsOf(moves: Mended[]): Prisma.Sql {
  const [from, to] = [moves.map((it) => it.from), moves.map((it) => it.to)];
  return Prisma.sql`(SELECT DISTINCT ON (new) old, new FROM unnest(${from}::text[], ${to}::text[]) pair(old, new))`;
}

/** Students who have the set as homework get a copy of their card, since the other set still needs the first. */
async function copyCards(tx: Transaction, moves: Mended[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Card"
    SELECT copy.* FROM ${pairsOf(moves)} move JOIN "Card" c ON c."wordId" = old JOIN "Student" s ON s.id = c."studentId",
      jsonb_populate_record(c, jsonb_build_object('id', gen_random_uuid(), 'wordId', new)) copy
    WHERE EXISTS (SELECT FROM "Entry" e JOIN "Assignment" a USING ("setId")
      WHERE e."wordId" = new AND a."classId" = s."classId")
    ON CONFLICT DO NOTHING`;
}

/** The game called `g` was made from a shared set that has been corrected, or all the sets of its class have been. */
function followsCorrection(): Prisma.Sql {
  const [before, after] = [Prisma.sql`move.old`, Prisma.sql`move.new`];
  const wasPlayed = Prisma.sql`jsonb_exists(g.settings -> 'setIds', s.id)`;
  return Prisma.sql`(${isHeld(after, Prisma.sql`s."isShared" AND ${wasPlayed}`)} AND NOT ${isHeld(before, wasPlayed)}
    OR NOT ${isHeld(before, isSetOfGameSql())} AND ${isHeld(after, isSetOfGameSql())})`;
}

/**
 * Moves the results of the games that follow the correction. A game that may be on a screen is left alone, because a
 * server that streams it remembers its words' ids. So is a game that had both words.
 */
async function moveResults(tx: Transaction, moves: Mended[]): Promise<string[]> {
  const moved = await tx.$queryRaw<{ old: string }[]>`
    WITH words AS (
      UPDATE "GameWord" w SET "wordId" = new FROM ${pairsOf(moves)} move
      WHERE w."wordId" = old AND (SELECT ${followsCorrection()} FROM "Game" g WHERE g.id = w."gameId")
        AND NOT EXISTS (SELECT FROM "GameWord" WHERE "gameId" = w."gameId" AND "wordId" = new)
        AND NOT EXISTS (SELECT FROM "Table" WHERE "gameId" = w."gameId" AND "finishedAt" IS NULL
          AND ("playedAt" IS NULL OR "playedAt" > ${new Date(Date.now() - DAY_MS).toISOString()}::timestamp))
      RETURNING w."gameId", old, new
    ), attempts AS (
      UPDATE "Attempt" a SET "wordId" = new FROM words WHERE a."gameId" = words."gameId" AND a."wordId" = old
    )
    SELECT DISTINCT old FROM words`;
  return moved.map(({ old }) => old);
}

/**
 * Returns the words whose results have moved. They must not be deleted yet, because a finished game that is still
 * on a screen can have a turn corrected.
 */
export async function carryHistory(tx: Transaction, teacher: Teacher, mended: Mended[]): Promise<string[]> {
  const moves = mended.filter(({ isTranslated }) => isTranslated || teacher.isInDepartment);
  if (moves.length === 0) return [];
  await copyCards(tx, moves);
  return moveResults(tx, moves);
}
