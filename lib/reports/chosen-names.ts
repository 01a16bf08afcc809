import { db } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { mascotNames } from "@/lib/games/store/mascot-names";
import { readState } from "@/lib/games/store/stored-state";

/** By side: the name of a team's mascot, if it chose one. */
export type ChosenNames = (string | undefined)[];

/** By game. The caller must already have checked access to the games. */
export async function chosenNames(gameIds: string[]): Promise<Map<string, ChosenNames>> {
  const tables = await db().table.findMany({
    where: { gameId: { in: gameIds }, state: { path: ["mascots"], not: Prisma.AnyNull } },
    select: {
      gameId: true,
      state: true,
      game: { select: { screenLocale: true, words: { select: { language: true } } } },
    },
  });
  return new Map(
    tables.map(({ gameId, state, game }) => {
      const names = mascotNames(game.words, game.screenLocale);
      const { mascots = [] } = readState({ state, past: [] });
      return [gameId, mascots.map((id) => (id ? names[id]?.term : undefined))];
    }),
  );
}
