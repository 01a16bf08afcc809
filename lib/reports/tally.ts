import { FAIR, GUESSED, MISSED, TEST, count, medianMs, sql } from "./scope";

/** What happened in a group of attempts. Nothing in it is estimated. */
export interface Tally {
  attempts: number;
  guessed: number;
  missed: number;
  /** Passes include give-ups. In Race a pass or a foul ends the word for every team, and counts once. */
  passes: number;
  fouls: number;
  tests: number;
  /** Guessed, out of guessed and missed. */
  guessRate: number | null;
  /** The median time of the guesses. */
  typicalMs: number | null;
}

/** The columns of a `Tally`, over attempts called `a`. */
export const TALLY = sql`
  count(*)::int AS attempts, ${count(GUESSED)} AS guessed, ${count(MISSED)} AS missed,
  ${count(sql`a.outcome IN ('passed', 'givenUp') AND NOT a.extra`)} AS passes,
  ${count(sql`a.outcome = 'fouled' AND NOT a.extra`)} AS fouls,
  ${count(TEST)} AS tests, ${count(GUESSED)}::float8 / nullif(${count(FAIR)}, 0) AS "guessRate",
  ${medianMs(sql`${GUESSED} AND NOT a.extra`)} AS "typicalMs"`;
