import type { Device } from "@/lib/access/device";
import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { logError } from "@/lib/log";
import { notFound } from "@/lib/problem";
import { QUIET_MS } from "../recent-games";

/** A game in which a student's device has a seat. */
export interface DeviceGame {
  id: string;
  /** When the last of its tables finished, or null until then. */
  endedAt: Date | null;
  /** It has not ended, and was opened or played lately. */
  isLive: boolean;
}

/** What decides whether a device may practise a game's words now. */
export interface GameStanding {
  isOver: boolean;
  /** A later game that the device is playing, and which may have the same words. */
  nextGameId: string | null;
}

/** A device that waits or was removed has no part in the game, and a remote is the teacher's. */
export function seatsOf(device: Device): Prisma.SeatWhereInput {
  return { device: device.key, status: "seated", kind: { not: "remote" } };
}

/** Without a game's id, it finds the game that the device joined last. */
export async function deviceGame(device: Device, gameId?: string): Promise<DeviceGame | null> {
  const tables = { select: { playedAt: true, finishedAt: true } };
  const seat = await db().seat.findFirst({
    where: { ...seatsOf(device), gameId },
    // A seat's id begins with the time when it was made.
    orderBy: { id: "desc" },
    select: { game: { select: { id: true, createdAt: true, shownAt: true, tables } } },
  });
  if (!seat) return null;
  const { id, createdAt, shownAt, tables: played } = seat.game;
  const latest = (dates: (Date | null)[]): number => Math.max(...dates.map((it) => it?.getTime() ?? 0));
  const ends = played.map(({ finishedAt }) => finishedAt);
  const isOver = ends.length > 0 && ends.every(Boolean);
  const activeAt = latest([createdAt, shownAt, ...played.map(({ playedAt }) => playedAt)]);
  return {
    id,
    endedAt: isOver ? new Date(latest(ends)) : null,
    isLive: !isOver && Date.now() - activeAt < QUIET_MS,
  };
}

export async function gameStanding(device: Device, gameId: string): Promise<GameStanding> {
  const [game, last] = await Promise.all([deviceGame(device, gameId), deviceGame(device)]);
  if (!game) throw notFound();
  return { isOver: game.endedAt !== null, nextGameId: last?.isLive && last.id !== gameId ? last.id : null };
}

/**
 * The device's last game, if that has ended. A fault counts as none, because the sign-in page must still be able to
 * tell a student that their card could not be checked.
 */
export async function lastEndedGame(device: Device): Promise<{ id: string; endedAt: Date } | undefined> {
  const last = await deviceGame(device).catch((error: unknown) =>
    logError("A device's last game could not be read", error),
  );
  return last?.endedAt ? { id: last.id, endedAt: last.endedAt } : undefined;
}

/** The game that the device finished a moment ago, after which the teacher may well choose "Play again". */
export async function justEndedGameId(device: Device): Promise<string | undefined> {
  const last = await lastEndedGame(device);
  return last && Date.now() - last.endedAt.getTime() < QUIET_MS ? last.id : undefined;
}
