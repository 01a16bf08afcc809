import type { Teacher } from "@/lib/access/teacher";
import type { Format } from "@/lib/engine/rules";
import { groupedBy } from "@/lib/grouped-by";
import { aggregate } from "./aggregate";
import type { Filter } from "./filter";
import { attemptScope, sql, withTopics, type Sql } from "./scope";
import { sideBySide, unplayedWords, type SideBySide, type UnplayedSet } from "./set-coverage";
import { NO_CHANGE, speedChanges, type SpeedChange } from "./speed-change";
import { TALLY, type Tally } from "./tally";

export interface GamePoint extends Tally {
  gameId: string;
  title: string;
  format: Format;
  /** The class's id and name are empty for a game with no class. */
  classId: string;
  className: string;
  at: Date;
}

export interface Trend {
  key: string;
  name: string;
  change: SpeedChange;
  /** Oldest first. */
  games: GamePoint[];
}

export interface ProgressReport {
  change: SpeedChange;
  classes: Trend[];
  topics: Trend[];
  sideBySide: SideBySide | null;
  unplayed: UnplayedSet[];
}

const GAME = sql`played.*, g.title, g.format, coalesce(c.id, '') AS "classId", coalesce(c.name, '') AS "className"`;
const OF_GAME = sql`JOIN "Game" g ON g.id = played."gameId" LEFT JOIN "Class" c ON c.id = g."classId"`;

function gamesOf(attempts: Sql): Promise<GamePoint[]> {
  return aggregate(sql`
    SELECT ${GAME} FROM (
      SELECT a."gameId", min(a."playedAt") AS at, ${TALLY} FROM "Attempt" a
      WHERE ${attempts} GROUP BY a."gameId"
    ) played ${OF_GAME} ORDER BY at, g.id`);
}

/** Each game with all its attempts, as the list of words counts them. */
export function gameTotals(teacher: Teacher, filter: Filter): Promise<GamePoint[]> {
  return gamesOf(attemptScope(teacher, filter));
}

/**
 * Leaves out words that a table had already seen, because replaying a small hat would otherwise look like progress.
 */
export function gamePoints(teacher: Teacher, filter: Filter): Promise<GamePoint[]> {
  return gamesOf(sql`${attemptScope(teacher, filter)} AND NOT a.revealed`);
}

function topicPoints(teacher: Teacher, filter: Filter): Promise<(GamePoint & { topic: string })[]> {
  return aggregate(sql`
    WITH ${withTopics(teacher, filter)}
    SELECT ${GAME} FROM (
      SELECT topic, a."gameId", min(a."playedAt") AS at, ${TALLY} FROM "Attempt" a JOIN topics USING ("wordId")
      WHERE ${attemptScope(teacher, filter)} AND NOT a.revealed GROUP BY a."gameId", topic
    ) played ${OF_GAME} ORDER BY at, g.id`);
}

export async function progressReport(teacher: Teacher, filter: Filter): Promise<ProgressReport> {
  const [{ all, byClass, byTopic }, games, topics, compared, unplayed] = await Promise.all([
    speedChanges(teacher, filter),
    gamePoints(teacher, filter),
    topicPoints(teacher, filter),
    sideBySide(teacher, filter),
    unplayedWords(teacher, filter),
  ]);
  const byName = (a: Trend, b: Trend): number => a.name.localeCompare(b.name, undefined, { numeric: true });
  return {
    change: all,
    classes: [...groupedBy(games, ({ classId }) => classId)]
      .map(([key, games]) => ({
        key,
        name: games[0]?.className ?? "",
        games,
        change: byClass.get(key) ?? NO_CHANGE,
      }))
      .sort(byName),
    topics: [...groupedBy(topics, ({ topic }) => topic)]
      .map(([key, games]) => ({ key, name: key, games, change: byTopic.get(key) ?? NO_CHANGE }))
      .sort(byName),
    sideBySide: compared,
    unplayed,
  };
}
