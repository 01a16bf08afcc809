import { db } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { DAY_MS } from "@/lib/durations";
import { CUT_OFF_MS } from "@/lib/engine/misses";
import { judgedAnswers } from "@/lib/games/store/answer-evidence";

const GAMES = 3;
const WITHIN_DAYS = 30;
/** After this long without a move, an unfinished game is taken to be over for today. */
export const QUIET_MS = 30 * 60_000;

export interface PlayedWord {
  wordId: string;
  misses: number;
  guesses: number;
  /** When it was last in play, in milliseconds. */
  playedAt: number;
  /** The students who missed it on their own: in a private answer, as the only guesser, or as the only explainer who gave it up. */
  missedBy: string[];
  /** The students whose private answers to it were all right. */
  knownBy: string[];
}

export interface RecentGame {
  id: string;
  title: string;
  /** Hardest first: those that nobody got, then by the share of misses, then by time in play. */
  words: PlayedWord[];
}

/**
 * Games in play are left out of review, because their missed words go back into the hat and a student could look
 * them up.
 */
function inPlay(now: Date): Prisma.GameWhereInput {
  const since = { gt: new Date(now.getTime() - QUIET_MS) };
  return {
    tables: { some: { finishedAt: null } },
    OR: [
      { AND: [{ shownAt: { not: null } }, { shownAt: since }] },
      { tables: { some: { playedAt: { not: null, ...since } } } },
    ],
  };
}

export async function playedWords(gameId: string): Promise<PlayedWord[]> {
  const [result] = await db().$queryRaw<{ words: string | null }[]>`
    WITH attempt AS (
      SELECT *, outcome IN ('passed', 'givenUp', 'missed') OR (outcome = 'timedOut' AND ms >= ${CUT_OFF_MS}) AS missed
      FROM "Attempt" WHERE "gameId" = ${gameId} AND outcome <> 'removed'
    ), word AS (
      SELECT "wordId", count(*) FILTER (WHERE missed AND NOT extra) AS misses,
        count(*) FILTER (WHERE outcome = 'guessed' AND NOT extra) AS guesses, sum(ms) FILTER (WHERE NOT extra) AS ms,
        avg(coalesce(1 - "gotIt"::float8 / nullif(asked, 0), missed::int))
          FILTER (WHERE (missed OR outcome = 'guessed') AND NOT extra) AS "missedShare",
        extract(epoch FROM max("playedAt")) * 1000 AS "playedAt",
        array_agg(guesser) FILTER (WHERE missed AND NOT overheard)
          || array_agg(explainer) FILTER (WHERE outcome IN ('passed', 'givenUp')) AS players
      FROM attempt GROUP BY "wordId"
    ), answered AS MATERIALIZED (
      SELECT "wordId", array_agg("studentId") FILTER (WHERE NOT "isRight") AS wrong,
        array_agg("studentId") FILTER (WHERE "isRight") AS "right"
      FROM (
        SELECT judged."wordId", p."studentId", bool_and("isRight") AS "isRight"
        FROM (${judgedAnswers(Prisma.sql`a."gameId" = ${gameId}`)}) judged
        JOIN "Participant" p ON p.id = judged."participantId" GROUP BY judged."wordId", p."studentId"
      ) students GROUP BY "wordId"
    )
    SELECT json_agg(json_build_object(
      'wordId', "wordId", 'misses', misses, 'guesses', guesses, 'playedAt', "playedAt",
      'missedBy', ARRAY(SELECT "studentId" FROM "Participant" WHERE "gameId" = ${gameId} AND player = ANY(players))
        || wrong,
      'knownBy', coalesce("right", '{}')
    ) ORDER BY coalesce("missedShare", 0) DESC, misses DESC, ms DESC, "wordId")::text AS words
    FROM word LEFT JOIN answered USING ("wordId")`;
  return JSON.parse(result?.words ?? "[]") as PlayedWord[];
}

/** A class's last few games that are over, the newest first. */
export async function recentGames(classId: string, now: Date): Promise<RecentGame[]> {
  const played = await db().attempt.groupBy({
    by: ["gameId"],
    where: { classId, playedAt: { gt: new Date(now.getTime() - WITHIN_DAYS * DAY_MS) } },
    orderBy: { _max: { playedAt: "desc" } },
  });
  const ids = played.map(({ gameId }) => gameId);
  const over = await db().game.findMany({
    where: { id: { in: ids }, NOT: inPlay(now) },
    select: { id: true, title: true },
  });
  const newest = over.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).slice(0, GAMES);
  return Promise.all(newest.map(async (game) => ({ ...game, words: await playedWords(game.id) })));
}
