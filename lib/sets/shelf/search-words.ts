import { teacherSetsSql, teacherWordsSql } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { groupedBy } from "@/lib/grouped-by";

export interface WordMatch {
  setId: string;
  key: string;
  /** One of the set's words whose term or translation holds the key. */
  term: string;
}

let marks: string | undefined;

/** The accents and vowel signs that `searchKey` drops, as a pattern for Postgres, which has no `\p{Mn}`. */
function marksPattern(): string {
  marks ??= Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code))
    .filter((character) => /\p{Mn}/u.test(character))
    .join("");
  return `[${marks}]`;
}

/**
 * Pairs each small letter that the keys could match with its capital. Postgres's own `upper` leaves all but ASCII alone
 * under some locales.
 */
function lettersOf(keys: readonly string[]): { small: string; capital: string } {
  const capitals = [...new Set(keys.join(""))].filter((letter) => letter !== letter.toLowerCase());
  return {
    small: `ςı${capitals.map((letter) => letter.toLowerCase()).join("")}`,
    capital: `ΣI${capitals.join("")}`,
  };
}

/** Finds the words that hold each key, by the id of their set. The keys come from `searchKey`. */
export async function searchWords(teacher: Teacher, keys: string[]): Promise<Map<string, WordMatch[]>> {
  if (keys.length === 0) return new Map();
  const { small, capital } = lettersOf(keys);
  const matches = await db().$queryRaw<WordMatch[]>`
    WITH words AS MATERIALIZED (
      SELECT id, term, translate(replace(regexp_replace(
        normalize(term || ' ' || translation, NFKD), ${marksPattern()}, '', 'g'), 'ß', 'ss'), ${small}, ${capital}) AS text
      FROM "Word" WHERE ${teacherWordsSql(teacher, "Word")}
    ), found AS MATERIALIZED (
      SELECT e."setId", key, min(term) AS term
      FROM words JOIN unnest(${keys}::text[]) key ON strpos(text, key) > 0,
        LATERAL (SELECT "setId" FROM "Entry" WHERE "wordId" = words.id OFFSET 0) e
      GROUP BY 1, 2
    )
    SELECT found.* FROM found JOIN "WordSet" s ON s.id = found."setId" WHERE ${teacherSetsSql(teacher, "s")}`;
  return groupedBy(matches, ({ setId }) => setId);
}
