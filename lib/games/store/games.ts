import { teacherGames } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { isWordOnScreen } from "@/lib/engine/format-of";
import type { Format } from "@/lib/engine/rules";
import { pageWithin } from "@/lib/paging";
import type { HostLink } from "./host-links";
import { gameSettingsSchema } from "./settings";

/** A game counts as on for this long after its projector page opens, and after its last move. */
const ON_MS = 30 * 60_000;

export interface GameSummary {
  id: string;
  title: string;
  className: string;
  isClassArchived: boolean;
  format: Format;
  status: "prepared" | "playing" | "finished";
  /** When the game's first word was drawn or, if none has been, when the game was made. */
  at: Date;
  needsList: boolean;
  hostLink: HostLink | null;
  hostNote: string;
}

const GAMES_PER_PAGE = 25;

/** Newest first. */
export async function listGames(
  teacher: Teacher,
  askedPage = 0,
): Promise<{ games: GameSummary[]; page: number; hasMore: boolean }> {
  const where = teacherGames(teacher);
  const total = await db().game.count({ where });
  const page = pageWithin(askedPage, total, GAMES_PER_PAGE);
  const rows = await db().game.findMany({
    where,
    orderBy: { createdAt: "desc" },
    skip: page * GAMES_PER_PAGE,
    take: GAMES_PER_PAGE,
    include: {
      class: { select: { name: true, archivedAt: true } },
      tables: { select: { playedAt: true, finishedAt: true } },
    },
  });
  const firstWords = await db().attempt.groupBy({
    by: ["gameId"],
    where: { gameId: { in: rows.map(({ id }) => id) } },
    _min: { playedAt: true },
  });
  const begunAt = new Map(firstWords.map(({ gameId, _min }) => [gameId, _min.playedAt]));
  const games = rows.map(({ id, title, format, tables, ...game }): GameSummary => {
    const hasBegun = tables.some(({ playedAt }) => playedAt);
    const { rules, usesDevices } = gameSettingsSchema.parse(game.settings);
    const { hostToken: token, hostExpiresAt: expiresAt } = game;
    return {
      id,
      title,
      format,
      className: game.class?.name ?? "",
      isClassArchived: Boolean(game.class?.archivedAt),
      at: begunAt.get(id) ?? game.createdAt,
      status: !hasBegun ? "prepared" : tables.every(({ finishedAt }) => finishedAt) ? "finished" : "playing",
      needsList: !isWordOnScreen(rules) && !usesDevices,
      hostNote: game.hostNote,
      hostLink: token && expiresAt && expiresAt > new Date() ? { token, expiresAt } : null,
    };
  });
  return { games, page, hasMore: total > (page + 1) * GAMES_PER_PAGE };
}

/** Whether the teacher has a game in progress, in which case their screen is probably on the projector. */
export async function isGameOn(teacher: Teacher): Promise<boolean> {
  const since = { gt: new Date(Date.now() - ON_MS) };
  const where = {
    ...teacherGames(teacher),
    OR: [{ shownAt: since }, { tables: { some: { playedAt: since } } }],
  };
  return (await db().game.count({ where })) > 0;
}
