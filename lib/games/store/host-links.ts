import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { teacherGames } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { linkToken } from "@/lib/auth/codes";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { isWordOnScreen } from "@/lib/engine/format-of";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";
import { wakeWatcher } from "./change-signal";
import { gameSettingsSchema } from "./settings";
import { readState } from "./stored-state";

export const HOST_LINK_DAYS = 14;
/** A game that has stood still for longer than this is picked up in another lesson. */
const LESSON_MS = 2 * 3_600_000;

export interface HostLink {
  token: string;
  expiresAt: Date;
}

/** Ending a link also unpairs the game's remotes, because the substitute may have paired one. */
async function setLink(teacher: Teacher, id: string, link: HostLink | null): Promise<void> {
  const data = link
    ? { hostToken: link.token, hostExpiresAt: link.expiresAt }
    : { hostToken: null, hostExpiresAt: null, hostNote: "" };
  const where = { id, ...teacherGames(teacher) };
  await db().$transaction(async (tx) => {
    // The new revision makes every instance read the game's seats again, which closes a remote's stream.
    const lent = await tx.game.updateMany({
      where: { ...where, hostToken: { not: null } },
      data: { revision: { increment: 1 } },
    });
    if (lent.count > 0) await tx.seat.deleteMany({ where: { gameId: id, kind: "remote", status: "seated" } });
    const { count } = await tx.game.updateMany({ where, data });
    if (count === 0) throw notFound();
  });
  wakeWatcher();
}

/** Any earlier link to the game stops working. */
export async function makeHostLink(teacher: Teacher, gameId: string): Promise<HostLink> {
  const link = { token: linkToken(), expiresAt: new Date(Date.now() + HOST_LINK_DAYS * DAY_MS) };
  await setLink(teacher, gameId, link);
  return link;
}

export function revokeHostLink(teacher: Teacher, gameId: string): Promise<void> {
  return setLink(teacher, gameId, null);
}

/** The id of the game that a link opens, unless it has expired or was taken back. */
export async function gameOfHostLink(token: string): Promise<string | undefined> {
  const where = gamesRunBy({ teacher: null, hostTokens: [token] });
  return (await db().game.findFirst({ where, select: { id: true } }))?.id;
}

/** Saves the note of the game's link, which stays the same link. */
export async function writeHostNote(teacher: Teacher, id: string, typed: string): Promise<void> {
  const hostNote = typed
    .split(/\r\n?|\n/)
    .map(cleanText)
    .join("\n")
    .trim();
  if (hostNote.length > LIMITS.noteLength)
    throw new Problem("cover:problem.noteTooLong", { limit: LIMITS.noteLength });
  const where = { id, ...teacherGames(teacher) };
  const live = { ...where, hostExpiresAt: { gt: new Date() } };
  if ((await db().game.updateMany({ where: live, data: { hostNote } })).count > 0) return;
  throw (await db().game.count({ where })) > 0 ? new Problem("cover:problem.noLink", {}, 409) : notFound();
}

/** A note may name children, so it is not kept once its link has expired or was ended by a new password. */
export async function eraseOldHostNotes(): Promise<void> {
  await db().game.updateMany({
    where: { hostNote: { not: "" }, OR: [{ hostExpiresAt: null }, { hostExpiresAt: { lte: new Date() } }] },
    data: { hostNote: "" },
  });
}

/** Whether the game is being played in this lesson. Play from before its link was made does not count. */
export async function isUnderWay(id: string): Promise<boolean> {
  const { hostExpiresAt, tables, seats, openUntil } = await db().game.findUniqueOrThrow({
    where: { id },
    select: { hostExpiresAt: true, openUntil: true, tables: true, seats: { where: { status: "seated" } } },
  });
  const linkedAt = (hostExpiresAt?.getTime() ?? 0) - HOST_LINK_DAYS * DAY_MS;
  const since = Math.max(linkedAt, Date.now() - LESSON_MS);
  // One device in a lobby may be the teacher's own, from trying the game out.
  if (tables.length === 0) return (openUntil?.getTime() ?? 0) > Date.now() && seats.length > 1;
  return tables.some(
    (table) => (table.playedAt?.getTime() ?? 0) > since && readState(table).spentMs !== null,
  );
}

export interface CoverFacts {
  note: string;
  className: string;
  isFinished: boolean;
  /** The projector shows only a word's number, which the explainer looks up on paper. */
  needsList: boolean;
}

export async function coverFacts(referee: Referee, id: string): Promise<CoverFacts> {
  const game = await db().game.findFirst({
    where: { id, ...gamesRunBy(referee) },
    include: { class: { select: { name: true } }, tables: { select: { finishedAt: true } } },
  });
  if (!game) throw notFound();
  const { rules, usesDevices } = gameSettingsSchema.parse(game.settings);
  return {
    note: game.hostNote,
    className: game.class?.name ?? "",
    isFinished: game.tables.length > 0 && game.tables.every(({ finishedAt }) => finishedAt),
    needsList: !isWordOnScreen(rules) && !usesDevices,
  };
}
