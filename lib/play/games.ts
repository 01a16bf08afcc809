import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import { isWordOnScreen } from "@/lib/game/format-of";
import type { Format } from "@/lib/game/rules";
import type { HostLink } from "./host-links";
import { gameSettingsSchema } from "./schemas";

/** A game counts as on for this long after its projector page opens, and after its last move. */
const ON_MS = 30 * 60_000;

export interface GameSummary {
  id: string;
  title: string;
  className: string;
  format: Format;
  status: "prepared" | "playing" | "finished";
  at: Date;
  needsList: boolean;
  hostLink: HostLink | null;
}

export const GAMES_PER_PAGE = 25;

/** Newest first. */
export async function listGames(
  teacher: Teacher,
  page = 0,
): Promise<{ games: GameSummary[]; hasMore: boolean }> {
  const rows = await db().game.findMany({
    where: { teacherId: teacher.id },
    orderBy: { createdAt: "desc" },
    skip: page * GAMES_PER_PAGE,
    take: GAMES_PER_PAGE + 1,
    include: { class: { select: { name: true } }, tables: { select: { playedAt: true, finishedAt: true } } },
  });
  const games = rows.slice(0, GAMES_PER_PAGE).map(({ id, title, format, tables, ...game }): GameSummary => {
    const playedAt = tables.flatMap((it) => it.playedAt ?? []).sort((a, b) => b.getTime() - a.getTime())[0];
    const { rules, usesDevices } = gameSettingsSchema.parse(game.settings);
    const { hostToken: token, hostExpiresAt: expiresAt } = game;
    return {
      ...{ id, title, format, className: game.class?.name ?? "", at: playedAt ?? game.createdAt },
      status: !playedAt ? "prepared" : tables.every(({ finishedAt }) => finishedAt) ? "finished" : "playing",
      needsList: !isWordOnScreen(rules) && !usesDevices,
      hostLink: token && expiresAt && expiresAt > new Date() ? { token, expiresAt } : null,
    };
  });
  return { games, hasMore: rows.length > GAMES_PER_PAGE };
}

/** If so, the teacher's screen is probably on the projector. */
export async function isGameOn(teacher: Teacher): Promise<boolean> {
  const since = { gt: new Date(Date.now() - ON_MS) };
  const where = {
    teacherId: teacher.id,
    OR: [{ shownAt: since }, { tables: { some: { playedAt: since } } }],
  };
  return (await db().game.count({ where })) > 0;
}
