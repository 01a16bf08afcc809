import { moveToSql } from "@/lib/access/membership";
import type { InWorkspace } from "@/lib/access/owner";
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import type { RowCondition } from "./references";

/** Until the transaction has relinked these games' words, a command for one of them waits. With `to` they also move. */
async function holdGames(tx: Transaction, ids: string[], to?: InWorkspace): Promise<void> {
  // Tables go first because a command locks its table before its game, and the opposite order could deadlock.
  await tx.$executeRaw`SELECT FROM "Table" WHERE "gameId" = ANY(${ids}::text[]) ORDER BY id FOR UPDATE`;
  // The new revision makes every instance that streams the game read its words' ids again.
  const move = to ? Prisma.sql`, ${moveToSql(to)}` : Prisma.empty;
  await tx.$executeRaw`UPDATE "Game" SET revision = revision + 1 ${move} WHERE id = ANY(${ids}::text[])`;
}

/** Holds the games that have any of the words, among the rows that meet the condition. */
export async function holdGamesWith(
  tx: Transaction,
  wordIds: string[],
  condition: RowCondition,
): Promise<void> {
  const played = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT "gameId" AS id FROM "GameWord"
    WHERE "wordId" = ANY(${wordIds}::text[]) AND (${condition("gameId")}) IS TRUE`;
  await holdGames(
    tx,
    played.map(({ id }) => id),
  );
}

/** Moves games to another workspace, and holds them. */
export async function moveGames(
  tx: Transaction,
  where: Prisma.GameWhereInput,
  to: InWorkspace,
): Promise<void> {
  const games = await tx.game.findMany({ where, select: { id: true } });
  await holdGames(
    tx,
    games.map(({ id }) => id),
    to,
  );
}
