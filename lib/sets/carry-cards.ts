import type { Transaction } from "@/lib/db/client";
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

/**
 * Moves students' cards and own translations to a word's corrected spelling, so that they keep their progress.
 * Nothing moves while a set still holds the old spelling, or for a student who already has the new one.
 */
export async function carryCards(tx: Transaction, mended: Mended[]): Promise<void> {
  if (mended.length === 0) return;
  const [from, to] = [mended.map((it) => it.from), mended.map((it) => it.to)];
  await tx.$executeRaw`
    WITH move AS MATERIALIZED (
      SELECT DISTINCT ON (new) old, new FROM unnest(${from}::text[], ${to}::text[]) pair(old, new)
      WHERE (SELECT true FROM "Entry" WHERE "wordId" = old LIMIT 1) IS NULL
    ), cards AS (
      UPDATE "Card" c SET "wordId" = new FROM move WHERE c."wordId" = old
        AND NOT EXISTS (SELECT FROM "Card" WHERE "studentId" = c."studentId" AND "wordId" = new)
    )
    UPDATE "OwnTranslation" t SET "wordId" = new FROM move WHERE t."wordId" = old
      AND NOT EXISTS (SELECT FROM "OwnTranslation" WHERE "studentId" = t."studentId" AND "wordId" = new)`;
}
