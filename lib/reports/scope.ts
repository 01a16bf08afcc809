import { teacherClassesSql, teacherGamesSql, teacherSetsSql, teacherWordsSql } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { Prisma } from "@/lib/db/generated/client";
import { CUT_OFF_MS } from "@/lib/engine/attempts";
import type { Filter } from "./filter";
import { startOfDay } from "./zoned-time";

export type Sql = Prisma.Sql;
export const { sql } = Prisma;

// The terms of docs/reports.md, about an attempt called `a`.
export const GUESSED = sql`a.outcome = 'guessed'`;
const SKIPPED = sql`a.outcome IN ('passed', 'givenUp')`;
export const MISSED = sql`(${SKIPPED} OR (a.outcome = 'timedOut' AND a.ms >= ${Prisma.raw(String(CUT_OFF_MS))}))`;
export const FAIR = sql`(${GUESSED} OR ${MISSED})`;
export const TEST = sql`(${FAIR} AND NOT a.revealed AND NOT a.extra)`;

/** Whether a report filled the set called `s` with hardest words, which all come from other sets. */
export const IS_HARDEST_SET = sql`(s."reportVersion" IS NOT NULL)`;
/** A set called `s` that has no topic is a topic of its own. For a set of hardest words, this is null instead. */
export const TOPIC = sql`coalesce(nullif(s.topic, ''), CASE WHEN NOT ${IS_HARDEST_SET} THEN s.title END)`;

/** A common table expression: each of the teacher's words with each of its topics. */
export function withTopics(teacher: Teacher, filter: Filter): Sql {
  return sql`topics AS (SELECT DISTINCT e."wordId", ${TOPIC} AS topic
    FROM "Entry" e JOIN "WordSet" s ON s.id = e."setId" WHERE ${setScope(teacher, filter)} AND ${TOPIC} IS NOT NULL)`;
}

/** For a pass where no word at all has been guessed. */
const ASSUMED_TYPICAL_MS = 15_000;

export function count(condition: Sql): Sql {
  return sql`(count(*) FILTER (WHERE ${condition}))::int`;
}

/** The median time of a group. Said directly, it would make Postgres sort every attempt in order to group them. */
export function medianMs(condition: Sql): Sql {
  return sql`(SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY each_ms)
    FROM unnest(array_agg(a.ms) FILTER (WHERE ${condition})) each_ms)`;
}

export function allOf(...conditions: (Sql | "" | undefined)[]): Sql {
  return Prisma.join([sql`true`, ...conditions.filter((it) => typeof it === "object")], " AND ");
}

/** About a set called `s`. */
export function setScope(teacher: Teacher, { set, topic, language }: Filter): Sql {
  return allOf(
    teacherSetsSql(teacher, "s"),
    set && sql`s.id = ${set}`,
    topic && sql`${TOPIC} = ${topic}`,
    language && sql`s.language = ${language}`,
  );
}

export function wordScope(teacher: Teacher, filter: Filter, wordId: Sql): Sql {
  const { set, topic, language, word } = filter;
  return allOf(
    word && sql`${wordId} = ${word}`,
    (set || topic) &&
      sql`${wordId} IN (SELECT e."wordId" FROM "Entry" e JOIN "WordSet" s ON s.id = e."setId"
        WHERE ${setScope(teacher, filter)})`,
    language &&
      sql`${wordId} IN (SELECT id FROM "Word" WHERE ${teacherWordsSql(teacher, "Word")} AND language = ${language})`,
  );
}

export function dateScope({ from, to, zone }: Filter, time: Sql): Sql {
  return allOf(
    from && sql`${time} >= ${startOfDay(from, zone)}`,
    to && sql`${time} < ${startOfDay(to, zone, 1)}`,
  );
}

/** The teacher's own attempts that pass the filter, about an attempt called `a`. */
export function attemptScope(teacher: Teacher, filter: Filter): Sql {
  return allOf(
    filter.class
      ? sql`a."classId" = ${filter.class}
          AND EXISTS (SELECT FROM "Class" WHERE id = ${filter.class} AND ${teacherClassesSql(teacher, "Class")})`
      : sql`a."gameId" IN (SELECT id FROM "Game" WHERE ${teacherGamesSql(teacher, "Game")})`,
    filter.game && sql`a."gameId" = ${filter.game}`,
    filter.mode && sql`a.mode = ${filter.mode}::"Mode"`,
    wordScope(teacher, filter, sql`a."wordId"`),
    dateScope(filter, sql`a."playedAt"`),
  );
}

/**
 * Common table expressions that end in `tests`: the attempts that test a word, each with the time that it counts
 * for. A pass lasts at least the typical time, or the word that everyone skips would look average.
 */
export function withTests(teacher: Teacher, filter: Filter): Sql {
  const scope = sql`${attemptScope(teacher, filter)} AND ${TEST}`;
  return sql`
    typical AS MATERIALIZED (
      SELECT jsonb_object_agg(style, ms) AS ms FROM (
        SELECT concat(a.format, a.mode) AS style, ${medianMs(GUESSED)} AS ms
        FROM "Attempt" a WHERE ${scope} AND ${GUESSED} GROUP BY a.format, a.mode) styles),
    tests AS (
      SELECT a."gameId", a."tableId", a."classId", a."wordId", a.side, a.explainer, a.guesser, a.format, a.mode,
        a.support, a."playedAt", (${GUESSED})::int AS guesses,
        CASE WHEN ${SKIPPED} THEN greatest(a.ms,
          coalesce(((SELECT ms FROM typical) ->> concat(a.format, a.mode))::float8, ${ASSUMED_TYPICAL_MS}))
        ELSE a.ms END AS ms
      FROM "Attempt" a WHERE ${scope})`;
}
