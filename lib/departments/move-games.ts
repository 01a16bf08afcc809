import { inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import type { Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";

/** Moves games to another workspace. A command for one of them waits until the transaction has relinked its words. */
export async function moveGames(
  tx: Transaction,
  where: Prisma.GameWhereInput,
  to: InWorkspace,
): Promise<void> {
  const ids = (await tx.game.findMany({ where, select: { id: true } })).map(({ id }) => id);
  // Tables go first because a command locks its table before its game, and the opposite order could deadlock.
  await tx.$executeRaw`SELECT FROM "Table" WHERE "gameId" = ANY(${ids}::text[]) ORDER BY id FOR UPDATE`;
  // The new revision makes every instance that streams the game read its words' ids again.
  await tx.game.updateMany({ where, data: { ...inWorkspaceOf(to), revision: { increment: 1 } } });
}
