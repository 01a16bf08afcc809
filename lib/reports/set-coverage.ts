import { teacherSetsSql } from "@/lib/access/scopes";
import { readableSetsSql } from "@/lib/access/seen-words";
import type { Teacher } from "@/lib/access/teacher";
import { aggregate } from "./aggregate";
import type { Filter } from "./filter";
import { IS_HARDEST_SET, allOf, attemptScope, setScope, sql } from "./scope";
import { TALLY, type Tally } from "./tally";

export interface SideBySide {
  set: { id: string; title: string; words: number };
  classes: (Tally & { id: string; name: string; words: number; games: number })[];
}

export interface UnplayedSet {
  id: string;
  title: string;
  language: string;
  words: number;
  unplayed: number;
  /** The first few of the unplayed words. */
  terms: string[];
}

const TERMS_SHOWN = 40;

/** Compares all the classes that have played one set: the filter's set, or else the one that was played last. */
export async function sideBySide(teacher: Teacher, filter: Filter): Promise<SideBySide | null> {
  const [set] = await aggregate<SideBySide["set"]>(sql`
    SELECT s.id, s.title, (SELECT count(*)::int FROM "Entry" WHERE "setId" = s.id) AS words
    FROM (
      SELECT a."wordId", a."gameId" FROM "Attempt" a
      WHERE ${attemptScope(teacher, filter)} AND EXISTS (
        SELECT FROM "Entry" e JOIN "WordSet" s ON s.id = e."setId" WHERE e."wordId" = a."wordId" AND ${readableSetsSql(teacher, "s")})
      ORDER BY a."playedAt" DESC LIMIT 1
    ) latest JOIN "Game" g ON g.id = latest."gameId" JOIN "Entry" e USING ("wordId") JOIN "WordSet" s ON s.id = e."setId"
    WHERE ${setScope(teacher, filter)}
    ORDER BY ${IS_HARDEST_SET}, jsonb_exists(g.settings -> 'setIds', s.id) DESC, s."createdAt" LIMIT 1`);
  if (!set) return null;
  const classes = await aggregate<SideBySide["classes"][number]>(sql`
    SELECT c.id, c.name, played.* FROM (
      SELECT a."classId", count(DISTINCT a."wordId")::int AS words, count(DISTINCT a."gameId")::int AS games, ${TALLY}
      FROM "Attempt" a
      WHERE ${attemptScope(teacher, { ...filter, class: undefined, game: undefined, set: set.id })} AND NOT a.revealed
      GROUP BY a."classId"
    ) played JOIN "Class" c ON c.id = played."classId" ORDER BY c.name, c.id`);
  return { set, classes };
}

/**
 * The words of the teacher's sets that no attempt in the filter is about. Archived sets and sets of hardest words
 * stay out unless named.
 */
export function unplayedWords(teacher: Teacher, filter: Filter): Promise<UnplayedSet[]> {
  const scope = allOf(
    setScope(teacher, filter),
    // Each is offered for a game, which a co-teacher's private set cannot be.
    teacherSetsSql(teacher, "s"),
    filter.set ? undefined : sql`s."archivedAt" IS NULL AND NOT ${IS_HARDEST_SET}`,
    filter.word && sql`e."wordId" = ${filter.word}`,
  );
  return aggregate(sql`
    WITH played AS MATERIALIZED (SELECT DISTINCT a."wordId" FROM "Attempt" a WHERE ${attemptScope(teacher, filter)})
    SELECT s.id, s.title, s.language, count(*)::int AS words, (count(*) - count(played."wordId"))::int AS unplayed,
      (array_agg(w.term ORDER BY e.position) FILTER (WHERE played."wordId" IS NULL))[1:${TERMS_SHOWN}::int] AS terms
    FROM "WordSet" s JOIN "Entry" e ON e."setId" = s.id JOIN "Word" w ON w.id = e."wordId"
    LEFT JOIN played ON played."wordId" = e."wordId"
    WHERE ${scope} GROUP BY s.id HAVING count(*) > count(played."wordId")
    ORDER BY count(played."wordId") = 0, s."updatedAt" DESC`);
}
