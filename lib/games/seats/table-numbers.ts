import type { Transaction } from "@/lib/db/client";
import { gameSettingsSchema } from "../store/settings";

export interface OfferedTables {
  numbers: number[];
  /** Whether the device would open a new table. A game with no class has no tables until it starts. */
  isNew: boolean;
}

/** The tables that a shared device can be for, given the seats of the other devices. */
export async function offeredTables(
  tx: Transaction,
  gameId: string,
  others: { tableNumber: number | null }[],
): Promise<OfferedTables> {
  const { settings, _count } = await tx.game.findUniqueOrThrow({
    where: { id: gameId },
    select: { settings: true, _count: { select: { tables: true } } },
  });
  const { tableSize, tables } = gameSettingsSchema.parse(settings);
  const length = _count.tables || (tableSize === null ? 1 : tables.length);
  if (length > 0) return { numbers: Array.from({ length }, (_, number) => number), isNew: false };
  const taken = new Set(others.map(({ tableNumber }) => tableNumber));
  let free = 0;
  while (taken.has(free)) free++;
  return { numbers: [free], isNew: true };
}
