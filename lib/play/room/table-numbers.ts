import type { Transaction } from "@/lib/db/client";
import { gameSettingsSchema } from "../schemas";

/** The tables that a shared device can be for. With no class, they are not known until the start. */
export async function tableNumbers(tx: Transaction, gameId: string): Promise<number[]> {
  const { settings, _count } = await tx.game.findUniqueOrThrow({
    where: { id: gameId },
    select: { settings: true, _count: { select: { tables: true } } },
  });
  const { tableSize, tables } = gameSettingsSchema.parse(settings);
  return Array.from(
    { length: _count.tables || (tableSize === null ? 1 : tables.length) },
    (_, number) => number,
  );
}
