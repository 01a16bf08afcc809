import type { Teacher } from "@/lib/access/teacher";
import { formatsWhere } from "@/lib/engine/format-of";
import { aggregate } from "./aggregate";
import type { Filter } from "./filter";
import { fitRates, type RateCell, type FittedRates } from "./rate-model";
import { sql, withTests, type Sql } from "./scope";
import { HARD_FROM } from "./word-order";

const SIMULTANEOUS = formatsWhere(({ isSimultaneous }) => isSimultaneous);

/**
 * Says whom a test is credited to: the student across all their games, else the participant, else the team at its
 * table.
 */
function holder(participant: Sql, player: Sql): Sql {
  return sql`CASE WHEN t.format::text = ANY(${SIMULTANEOUS}::text[]) THEN NULL
    ELSE coalesce(${participant}."studentId", ${participant}.id,
    CASE WHEN ${player} IS NULL THEN t."tableId" || t.side END) END`;
}

/** Fits the rate model to the filtered attempts. A test in Race is credited to no one, since all teams share it. */
export async function fitDifficulty(teacher: Teacher, filter: Filter): Promise<FittedRates> {
  return fitRates(
    await aggregate<RateCell>(
      sql`
      WITH ${withTests(teacher, filter)}
      SELECT concat(t.format, t.mode, t.support) AS style, t."wordId" AS word,
        ${holder(sql`e`, sql`t.explainer`)} AS explainer, ${holder(sql`g`, sql`t.guesser`)} AS guesser,
        count(*)::int AS tests, sum(t.guesses)::int AS guesses, sum(t.ms)::float8 AS ms
      FROM tests t
      LEFT JOIN "Participant" e ON e."gameId" = t."gameId" AND e.player = t.explainer
      LEFT JOIN "Participant" g ON g."gameId" = t."gameId" AND g.player = t.guesser
      GROUP BY 1, 2, 3, 4`,
    ),
  );
}

/** The words that a class has found hard, or never guessed. With no class, all the teacher's games count. */
export async function hardWordIds(teacher: Teacher, classId: string | null): Promise<string[]> {
  const { word } = await fitDifficulty(teacher, { class: classId || undefined });
  return [...word].flatMap(([id, { value, guesses }]) => (guesses === 0 || 1 / value >= HARD_FROM ? id : []));
}
