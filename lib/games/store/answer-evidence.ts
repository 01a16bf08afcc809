// Which private answers are evidence about a student, and what they show. Reports and review both go by this.
import { Prisma } from "@/lib/db/generated/client";
import { formatsWhere } from "@/lib/engine/format-of";

const { sql } = Prisma;
const ANSWERED_BY_ALL = formatsWhere(({ hasPrivateAnswers }) => hasPrivateAnswers);

/**
 * The tables of a query over answers, called `answer`, with those attempts, called `a`, that meet a condition. An answer
 * is left out if its turn was a warm-up or was undone, if a foul may have given the word away, or if the word was passed
 * before the class had had its time.
 */
export function answersTo(attempts: Prisma.Sql): Prisma.Sql {
  // OFFSET 0 keeps the embedded database from joining answers to every game's words by their slip alone.
  return sql`(
      SELECT a.id, a."gameId", a."tableId", a."classId", a."wordId", a.turn, a.showing, a.format, a."playedAt", shown.slip
      FROM "Attempt" a JOIN "GameWord" shown ON shown."gameId" = a."gameId" AND shown."wordId" = a."wordId"
      WHERE ${attempts} AND a.outcome NOT IN ('fouled', 'removed')
        AND NOT (a.outcome = 'passed' AND a.format::text = ANY(${ANSWERED_BY_ALL}::text[])) OFFSET 0
    ) a JOIN "PrivateAnswer" answer USING ("tableId", turn, showing, slip)`;
}

/** Every typed try counts, as every guess called aloud would. A second choice can be right by elimination. */
export const IS_FAIR_TRY = sql`(answer.kind = 'typed' OR answer.number = 0)`;
/** A slip of spelling still shows that the student knew the word. */
export const SHOWS_KNOWING = sql`(${IS_FAIR_TRY} AND answer.result <> 'wrong')`;

/**
 * A query with one row for each student and attempt that they answered: `participantId`, `wordId`, `playedAt`, `isRight`, and
 * `isChosen` if they were right by choosing. A student who did not answer has no row, as nothing was seen of them.
 */
export function judgedAnswers(attempts: Prisma.Sql): Prisma.Sql {
  return sql`SELECT answer."participantId", a."wordId", a."playedAt", bool_or(${SHOWS_KNOWING}) AS "isRight",
      bool_or(${SHOWS_KNOWING} AND answer.kind <> 'typed') AS "isChosen"
    FROM ${answersTo(attempts)} GROUP BY a.id, a."wordId", a."playedAt", answer."participantId"`;
}
