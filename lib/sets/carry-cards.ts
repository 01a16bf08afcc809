import { isSetOfClassSql } from "@/lib/access/class-sets";
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { checkAnswer } from "@/lib/text/check-answer";

export interface Wording {
  term: string;
  translation: string;
}

/** An entry has moved from one word to a better spelling of it. */
export interface Mended {
  from: string;
  to: string;
  /** The term is the same, and has got its first translation. */
  isTranslated: boolean;
}

/** Whether an edit only corrects a word's spelling or translation, rather than replacing it with another word. */
export function isSameWord(before: Wording, after?: Wording & { language: string }): boolean {
  if (!after) return false;
  if (before.term === after.term || (before.translation && before.translation === after.translation))
    return true;
  return checkAnswer(before.term, after.term, after.language) !== "wrong";
}

/** A condition that the word is in a set, called `s`, for which `condition` holds. */
export function isHeld(wordId: Prisma.Sql, condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`((SELECT true FROM "Entry" e WHERE e."wordId" = ${wordId}
    AND (SELECT ${condition} FROM "WordSet" s WHERE s.id = e."setId") LIMIT 1) IS NOT NULL)`;
}

/**
 * A condition that the move called `move` applies to the student whose id is given. One who brought the card from a
 * colleague's class follows too if nothing describes the old word any more, as review would drop it.
 */
function isMendedFor(studentId: Prisma.Sql): Prisma.Sql {
  const ofClass = isSetOfClassSql(Prisma.sql`(SELECT "classId" FROM "Student" WHERE id = ${studentId})`);
  return Prisma.sql`NOT ${isHeld(Prisma.sql`move.old`, ofClass)} AND (${isHeld(Prisma.sql`move.new`, ofClass)} OR NOT (
    EXISTS (SELECT FROM "Entry" WHERE "wordId" = move.old) OR EXISTS (SELECT FROM "GameWord" WHERE "wordId" = move.old)))`;
}

/**
 * Moves students' cards and own translations to a word's corrected spelling, so that they keep their progress.
 * Nothing moves for a student who already has the new one, or while a set of their class still holds
 * the old one. Another teacher's private copy therefore holds up only that teacher's classes.
 */
export async function carryCards(tx: Transaction, mended: Mended[]): Promise<void> {
  if (mended.length === 0) return;
  const [from, to] = [mended.map((it) => it.from), mended.map((it) => it.to)];
  await tx.$executeRaw`
    WITH move AS MATERIALIZED (
      SELECT DISTINCT ON (new) old, new FROM unnest(${from}::text[], ${to}::text[]) pair(old, new)
    ), cards AS (
      UPDATE "Card" c SET "wordId" = new FROM move WHERE c."wordId" = old AND ${isMendedFor(Prisma.sql`c."studentId"`)}
        AND NOT EXISTS (SELECT FROM "Card" WHERE "studentId" = c."studentId" AND "wordId" = new)
    )
    UPDATE "OwnTranslation" t SET "wordId" = new FROM move
    WHERE t."wordId" = old AND ${isMendedFor(Prisma.sql`t."studentId"`)}
      AND NOT EXISTS (SELECT FROM "OwnTranslation" WHERE "studentId" = t."studentId" AND "wordId" = new)`;
}
