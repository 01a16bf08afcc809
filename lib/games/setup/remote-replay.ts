import type { Device } from "@/lib/access/device";
import { teacherOfGame } from "@/lib/access/game-teacher";
import { db } from "@/lib/db/client";
import { Problem, notFound } from "@/lib/problem";
import { remoteGames } from "../seats/seats";
import type { FindHardWords } from "./create-game";
import { playAgain } from "./play-again";

/** "Play again" from a paired remote, which may do it once for a game, when every table has finished. */
export async function replayFromRemote(
  device: Device,
  gameId: string,
  findHardWords: FindHardWords,
): Promise<{ id: string }> {
  if (!(await remoteGames(device)).includes(gameId)) throw notFound();
  const game = await db().game.findUniqueOrThrow({
    where: { id: gameId },
    include: { tables: { select: { finishedAt: true } } },
  });
  const { tables, nextGameId, hostToken } = game;
  if (nextGameId) return { id: nextGameId };
  if (tables.length === 0 || tables.some(({ finishedAt }) => !finishedAt))
    throw new Problem("play:problem.notOver", {}, 409);
  // A game with a host link is refused, because the remote may be a substitute's, whose link is for one game only.
  if (hostToken) throw new Problem("play:problem.lent", {}, 403);
  return playAgain(await teacherOfGame(gameId), gameId, findHardWords);
}
