// The teams of a class's earlier games. The caller must already have checked access to the class.
import { matchTeams } from "@/lib/classes/match-teams";
import type { Transaction } from "@/lib/db/client";
import { Prisma, type Participant } from "@/lib/db/generated/client";
import type { Mascot } from "@/lib/engine/mascots";
import { readState } from "./stored-state";

/** Mascots pass from each game to the next, so only a few games need to be searched. */
const GAMES_SEARCHED = 12;

export const PLAYERS = { select: { player: true, studentId: true } } as const;

export function studentsOn(
  sides: number[][],
  players: Pick<Participant, "player" | "studentId">[],
): string[][] {
  const ids = new Map(players.map(({ player, studentId }) => [player, studentId]));
  return sides.map((side) => side.flatMap((player) => ids.get(player) ?? []));
}

/** The mascots that these teams had when they last played as the same teams, and the game in which they did. */
export async function lastMascots(
  tx: Transaction,
  classId: string,
  teams: string[][],
): Promise<{ gameId: string; mascots: (Mascot | null)[] } | undefined> {
  const tables = await tx.table.findMany({
    where: { game: { classId }, state: { path: ["mascots"], not: Prisma.AnyNull } },
    select: { gameId: true, state: true, game: { select: { participants: PLAYERS } } },
    orderBy: { game: { createdAt: "desc" } },
    take: GAMES_SEARCHED,
  });
  for (const { gameId, state, game } of tables) {
    const { sides, mascots = [] } = readState({ state, past: [] });
    const matched = matchTeams(teams, studentsOn(sides, game.participants));
    if (matched) return { gameId, mascots: matched.map((side) => mascots[side ?? -1] ?? null) };
  }
  return undefined;
}
