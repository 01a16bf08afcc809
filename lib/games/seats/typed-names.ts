import { checkStudentName } from "@/lib/classes/checks";
import type { Transaction } from "@/lib/db/client";
import { createI18n } from "@/lib/i18n/instance";
import { loadMessages } from "@/lib/i18n/messages";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import type { GameSettings } from "../store/settings";
import { STAND_IN_NAME } from "../store/stand-ins";
import { addParticipants } from "./participants";
import { REMOVED_NAME } from "./removed-name";
import { sharedTableCount } from "./seating-plan";

// In a game with no class, players are known by typed names. Callers of these functions hold the game's lock.

/** Four players make two sides of two, which every format can play with. */
const NUMBERED_PLAYERS = 4;

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export async function hasClass(tx: Transaction, gameId: string): Promise<boolean> {
  return (await tx.game.count({ where: { id: gameId, classId: null } })) === 0;
}

/** Adds players by name and returns their numbers. A name that is already in the game keeps its number. */
export async function addNames(tx: Transaction, gameId: string, typed: string[]): Promise<number[]> {
  if (await hasClass(tx, gameId)) throw new Problem("play:problem.hasClass");
  const known = await tx.participant.findMany({ where: { gameId }, orderBy: { player: "asc" } });
  const names = known.map(({ name }) => name);
  if (names.includes(STAND_IN_NAME)) throw new Problem("play:problem.unnamed");
  const players = typed.map(checkStudentName).map((name) => {
    if (name === REMOVED_NAME) throw new Problem("play:problem.noName");
    const player = names.findIndex((it) => isSameName(it, name));
    return player >= 0 ? player : names.push(name) - 1;
  });
  if (names.length > LIMITS.classStudents)
    throw new Problem("play:problem.tooManyPlayers", { limit: LIMITS.classStudents });
  const added = names.slice(known.length).map((name) => ({ name }));
  await addParticipants(tx, gameId, added);
  return players;
}

/** Removes players' names and seats, and any of their words that the teacher has not approved. */
export async function removeNames(tx: Transaction, gameId: string, players: number[]): Promise<void> {
  if (await hasClass(tx, gameId)) throw new Problem("play:problem.hasClass");
  const where = { gameId, player: { in: players } };
  if (await tx.participant.findFirst({ where: { ...where, name: STAND_IN_NAME } }))
    throw new Problem("play:problem.unnamed");
  await tx.participant.updateMany({ where, data: { name: REMOVED_NAME } });
  await tx.suggestion.deleteMany({ where: { ...where, verdict: { not: "accepted" } } });
  await tx.seat.deleteMany({ where });
}

/** A game that starts with shared devices and no names is played by "Player 1", "Player 2" and so on. */
export async function numberPlayers(tx: Transaction, gameId: string, settings: GameSettings): Promise<void> {
  const { classId, tableSize, screenLocale } = settings;
  if (classId !== null) return;
  if ((await tx.participant.count({ where: { gameId, name: { not: REMOVED_NAME } } })) > 0) return;
  const tables = sharedTableCount(await tx.seat.findMany({ where: { gameId } }));
  const t = createI18n(screenLocale, await loadMessages(screenLocale, ["play"])).getFixedT(null, "play");
  const names = Array.from({ length: tables * (tableSize ?? NUMBERED_PLAYERS) }, (_, index) =>
    t("lobby.numbered", { number: index + 1 }),
  );
  await addNames(tx, gameId, names);
}
