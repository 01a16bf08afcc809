import { gamesRunBy } from "@/lib/access/referee";
import { teacherGames } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { linkToken } from "@/lib/auth/codes";
import { db } from "@/lib/db/client";
import { DAY_MS } from "@/lib/durations";
import { notFound } from "@/lib/problem";
import { wakeWatcher } from "./change-signal";

export const HOST_LINK_DAYS = 14;

export interface HostLink {
  token: string;
  expiresAt: Date;
}

/** Ending a link also unpairs the game's remotes, because the substitute may have paired one. */
async function setLink(teacher: Teacher, id: string, link: HostLink | null): Promise<void> {
  const data = { hostToken: link?.token ?? null, hostExpiresAt: link?.expiresAt ?? null };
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
