import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { db } from "@/lib/db/client";
import { turnsAndScoresOf, type TurnsAndScores } from "@/lib/engine/protocol/turns-and-scores";
import { notFound } from "@/lib/problem";
import { readState } from "../store/stored-state";
import { readGameText } from "../store/stored-text";

/** Reads the turns and scores of a table that the server runs. A host works them out in the browser. */
export async function readTurnsAndScores(referee: Referee, tableId: string): Promise<TurnsAndScores> {
  const table = await db().table.findFirst({ where: { id: tableId, game: gamesRunBy(referee) } });
  if (!table) throw notFound();
  return turnsAndScoresOf(readState(table), await readGameText(db(), table.gameId));
}
