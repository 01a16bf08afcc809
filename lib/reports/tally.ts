import { KNOWN_SHARE } from "@/lib/engine/counts";
import {
  FAIR,
  GUESSED,
  MISSED,
  SHARE,
  TEST,
  TIMED_GUESS,
  WEIGHT,
  count,
  medianMs,
  sql,
  type Sql,
} from "./scope";

/** The sums of the counts of words that the whole class tried. The two kinds are never added together. */
export interface Counts {
  /** By a show of hands, and so self-reported. */
  pairsRight: number;
  pairsAsked: number;
  /** By private answers. */
  studentsRight: number;
  studentsAsked: number;
}

/** What happened in a group of attempts. */
export interface Tally extends Counts {
  attempts: number;
  guessed: number;
  missed: number;
  /** Passes include give-ups. In Race a pass or a foul ends the word for every team, and counts once. */
  passes: number;
  fouls: number;
  uncounted: number;
  tests: number;
  /** The tests, with each count worth several. */
  evidence: number;
  /** Guessed, out of guessed and missed. A count adds the share that got the word, by its weight. */
  guessRate: number | null;
  /** The median time of the guesses. */
  typicalMs: number | null;
}

/** The columns of `Counts`, over those attempts called `a` that meet a condition. */
export function countColumns(condition: Sql): Sql {
  const sum = (column: Sql, isOfKind: Sql): Sql =>
    sql`coalesce(sum(${column}) FILTER (WHERE ${isOfKind} AND ${condition}), 0)::int`;
  const [byHands, byAnswers] = [sql`a."selfReported"`, sql`NOT a."selfReported"`];
  return sql`${sum(sql`a."gotIt"`, byHands)} AS "pairsRight", ${sum(sql`a.asked`, byHands)} AS "pairsAsked",
    ${sum(sql`a."gotIt"`, byAnswers)} AS "studentsRight", ${sum(sql`a.asked`, byAnswers)} AS "studentsAsked"`;
}

const weightOf = (condition: Sql): Sql => sql`sum(${WEIGHT}) FILTER (WHERE ${condition})`;
const rateOf = (condition: Sql): Sql =>
  sql`sum(${WEIGHT} * ${SHARE}) FILTER (WHERE ${condition}) / ${weightOf(condition)}`;

/** The columns of a `Tally`, over attempts called `a`. */
export const TALLY = sql`
  count(*)::int AS attempts, ${count(GUESSED)} AS guessed, ${count(MISSED)} AS missed,
  ${count(sql`a.outcome IN ('passed', 'givenUp') AND NOT a.extra`)} AS passes,
  ${count(sql`a.outcome = 'fouled' AND NOT a.extra`)} AS fouls, ${count(sql`a.outcome = 'uncounted'`)} AS uncounted,
  ${count(TEST)} AS tests, coalesce(${weightOf(TEST)}, 0) AS evidence, ${rateOf(FAIR)} AS "guessRate",
  ${medianMs(sql`${TIMED_GUESS} AND NOT a.extra`)} AS "typicalMs", ${countColumns(sql`a.asked IS NOT NULL`)}`;

/**
 * Over one word's attempts called `a`: it fell short in a count, and its other fair tests do not make up for that.
 * Unlike difficulty, this does not depend on the other words, which may all have gone badly.
 */
export const FEW_GOT = sql`(bool_or(a.outcome = 'missed') AND 
  coalesce(${rateOf(TEST)}, ${rateOf(FAIR)}) < ${KNOWN_SHARE}::float8)`;
