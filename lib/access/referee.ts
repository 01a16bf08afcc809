import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { notFound } from "@/lib/problem";
import { teacherGames } from "./scopes";
import type { Teacher } from "./teacher";

/** Whoever may run a game: its teacher, a substitute who has opened its host link, or a paired remote. */
export interface Referee {
  teacher: Teacher | null;
  hostTokens: string[];
  /** The games that this phone is the remote of. */
  remoteOf?: string[];
}

export function gamesRunBy({ teacher, hostTokens, remoteOf = [] }: Referee): Prisma.GameWhereInput {
  const lent = { hostToken: { in: hostTokens }, hostExpiresAt: { gt: new Date() } };
  return { OR: [lent, { id: { in: remoteOf } }, ...(teacher ? [teacherGames(teacher)] : [])] };
}

/** Returns the game's revision, which rises whenever a teacher or a substitute loses the game. */
export async function checkRunsGame(referee: Referee, id: string): Promise<number> {
  const game = await db().game.findFirst({
    where: { id, ...gamesRunBy(referee) },
    select: { revision: true },
  });
  if (!game) throw notFound();
  return game.revision;
}
