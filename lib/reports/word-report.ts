import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import type { Mode } from "@/lib/game/rules";
import { fitDifficulty } from "./difficulty";
import type { Filter } from "./filter";
import { groupedBy } from "./grouped-by";
import type { Fit } from "./rate-model";
import { MISSED, attemptScope, count, sql } from "./scope";
import { TALLY, type Tally } from "./tally";
import { hardestFirst, type Standing } from "./word-order";

export interface NamedWord {
  id: string;
  term: string;
  language: string;
  translation: string;
  translationLanguage: string;
}

export interface WordFigures extends NamedWord, Tally, Standing {
  emoji: string;
  /** Passes that were marked "we don't know this word". */
  unknown: number;
  modes: (Tally & { mode: Mode })[];
}

/** The columns of a `NamedWord`, from a word called `w`. */
export const NAMED_WORD = sql`w.id, w.term, w.language, w.translation, w."translationLanguage"`;

/** Every word that was played, hardest first, with the model that ranked them. */
export async function wordReport(
  teacher: Teacher,
  filter: Filter,
): Promise<{ words: WordFigures[]; fit: Fit }> {
  const scope = attemptScope(teacher, filter);
  const [fit, totals, modes] = await Promise.all([
    fitDifficulty(teacher, filter),
    db().$queryRaw<Omit<WordFigures, "modes" | "slowness" | "nobodyGot">[]>`
      SELECT ${NAMED_WORD}, played.*, coalesce((SELECT max(emoji) FROM "Entry" WHERE "wordId" = w.id), '') AS emoji
      FROM (
        SELECT a."wordId", ${TALLY}, ${count(sql`a.unknown AND NOT a.extra`)} AS unknown,
          ${count(sql`${MISSED} AND NOT a.extra`)} AS "missedShowings"
        FROM "Attempt" a WHERE ${scope} GROUP BY a."wordId"
      ) played JOIN "Word" w ON w.id = played."wordId"
      ORDER BY w.term, w.id`,
    db().$queryRaw<(Tally & { wordId: string; mode: Mode })[]>`
      SELECT a."wordId", a.mode, ${TALLY} FROM "Attempt" a WHERE ${scope} GROUP BY a."wordId", a.mode ORDER BY a.mode`,
  ]);
  const modesOf = groupedBy(modes, ({ wordId }) => wordId);
  const words = totals.map((word): WordFigures => {
    const factor = fit.word.get(word.id);
    return {
      ...word,
      slowness: factor ? 1 / factor.value : null,
      nobodyGot: word.missed > 0 && word.guessed === 0,
      modes: modesOf.get(word.id) ?? [],
    };
  });
  return { words: hardestFirst(words), fit };
}
