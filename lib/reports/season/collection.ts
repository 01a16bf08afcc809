// The words that a class has mastered, as docs/reference.md defines them.
import { isSetOfClassSql } from "@/lib/access/class-sets";
import { db } from "@/lib/db/client";
import { KNOWN_DAYS } from "@/lib/known-days";
import type { Level } from "@/lib/text/level";
import { GUESSED, TEST, sql } from "../scope";

/** Either of these masters a word alone, and parts of the two add up. */
const GAMES_TO_MASTER = 2;
const CLASS_SHARE_TO_MASTER = 1 / 2;

export interface CollectedWord {
  id: string;
  term: string;
  language: string;
  emoji: string;
  pictureUrl: string | null;
  level: Level;
  /** From 0 to 1, at which it is mastered. */
  progress: number;
  /** It would not be mastered without the game that was asked about. */
  isNew: boolean;
}

export interface Collection {
  /** The most recently practised come first. */
  mastered: CollectedWord[];
  /** The nearest come first. */
  onTheWay: CollectedWord[];
}

type Row = Pick<CollectedWord, "id" | "term" | "language" | "emoji" | "level"> & {
  pictureId: string | null;
  games: number;
  isInGame: boolean;
  knownBy: number;
};

function readRows(classId: string, since: Date, gameId: string): Promise<Row[]> {
  return db().$queryRaw<Row[]>`
    WITH played AS (
      SELECT a."wordId", count(DISTINCT a."gameId")::int AS games, bool_or(a."gameId" = ${gameId}) AS "isInGame",
        max(a."playedAt") AS at, max(a."gameId") AS "lastGameId"
      FROM "Attempt" a WHERE a."classId" = ${classId} AND a."playedAt" >= ${since} AND ${TEST} AND ${GUESSED}
      GROUP BY a."wordId"
    ), reviewed AS (
      SELECT c."wordId", count(*)::int AS "knownBy", max(c."reviewedAt") AS at
      FROM "Card" c JOIN "Student" s ON s.id = c."studentId"
      WHERE s."classId" = ${classId} AND s."removedAt" IS NULL AND c.stability >= ${KNOWN_DAYS}
        AND c."reviewedAt" >= ${since}
      GROUP BY c."wordId"
    )
    SELECT w.id, w.term, w.language, coalesce(games, 0) AS games, coalesce("isInGame", false) AS "isInGame",
      coalesce("knownBy", 0) AS "knownBy", coalesce(look.emoji, '') AS emoji, look."pictureId",
      coalesce(look.level::text, 'simple') AS level
    FROM played FULL JOIN reviewed USING ("wordId") JOIN "Word" w ON w.id = "wordId"
    LEFT JOIN LATERAL (
      SELECT * FROM (
        SELECT 0 AS choice, emoji, "pictureId", level FROM "GameWord"
        WHERE "gameId" = CASE WHEN "isInGame" THEN ${gameId} ELSE "lastGameId" END AND "wordId" = w.id
        UNION ALL SELECT 1, emoji, "pictureId", level FROM "Entry" e WHERE "wordId" = w.id AND NOT coalesce("isInGame", false)
          AND (SELECT ${isSetOfClassSql(sql`${classId}`)} FROM "WordSet" s WHERE s.id = e."setId")
      ) looks ORDER BY emoji = '' AND "pictureId" IS NULL, choice LIMIT 1
    ) look ON true
    ORDER BY greatest(played.at, reviewed.at) DESC, w.id`;
}

/** The caller must already have checked access to the class. */
export async function collectionOf(classId: string, since: Date, gameId = ""): Promise<Collection> {
  const students = await db().student.count({ where: { classId, removedAt: null } });
  const progressOf = (games: number, knownBy: number): number =>
    Math.min(1, games / GAMES_TO_MASTER + knownBy / (CLASS_SHARE_TO_MASTER * Math.max(1, students)));
  const rows = await readRows(classId, since, gameId);
  const words = rows.map(({ games, knownBy, isInGame, pictureId, ...word }) => {
    const progress = progressOf(games, knownBy);
    // A substitute may fetch the pictures of their game, but not the teacher's others.
    const pictures = isInGame ? `/api/games/${gameId}/pictures` : "/api/pictures";
    return {
      ...word,
      progress,
      pictureUrl: pictureId && `${pictures}/${pictureId}`,
      isNew: isInGame && progress === 1 && progressOf(games - 1, knownBy) < 1,
    };
  });
  return {
    mastered: words.filter(({ progress }) => progress === 1),
    onTheWay: words.filter(({ progress }) => progress < 1).sort((a, b) => b.progress - a.progress),
  };
}
