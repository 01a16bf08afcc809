import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { db } from "@/lib/db/client";
import type { GameWord } from "@/lib/db/generated/client";

/** The game's words in the order of their printed lists. */
export function listedWords(referee: Referee, gameId: string): Promise<GameWord[]> {
  return db().gameWord.findMany({ where: { gameId, game: gamesRunBy(referee) }, orderBy: { slip: "asc" } });
}
