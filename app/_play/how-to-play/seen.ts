import { readStored, readText, writeStored } from "@/lib/client/storage";
import type { HowToPlay } from "@/lib/games/live/how-to-play";

/** With "seen" stored here, this browser never opens a game with its demonstration. */
const PREFERENCE = "hat-how-to-play";
/** Until when each game, or each format, counts as seen on this laptop. */
const SEEN_UNTIL = "hat-how-to-play-until";
/** A teacher who looks at a game the evening before does not take its demonstration from the class. */
const GAME_MS = 6 * 3_600_000;
/** A game with no class cannot tell who is in the room, but within a lesson it is the same children. */
const LESSON_MS = 40 * 60_000;

type Game = Pick<HowToPlay, "gameId" | "format" | "hasClass" | "isFamiliar">;

function stillSeen(now: number): [name: string, until: number][] {
  return Object.entries(readStored<Record<string, number>>(SEEN_UNTIL) ?? {}).filter(
    ([, until]) => until > now,
  );
}

export function hasSeen({ gameId, format, hasClass, isFamiliar }: Game, now = Date.now()): boolean {
  if (isFamiliar || readText(PREFERENCE) === "seen") return true;
  return stillSeen(now).some(([name]) => name === gameId || (!hasClass && name === format));
}

export function noteSeen({ gameId, format, hasClass }: Game, now = Date.now()): void {
  writeStored(SEEN_UNTIL, {
    ...Object.fromEntries(stillSeen(now)),
    [gameId]: now + GAME_MS,
    ...(!hasClass && { [format]: now + LESSON_MS }),
  });
}
