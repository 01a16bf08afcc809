import type { Transaction } from "@/lib/db/client";
import type { Support } from "@/lib/engine/rules";
import { gameSettingsSchema } from "../store/settings";

/** Also takes the game's lock, under which seats and participants change one at a time. */
export async function touchGame(tx: Transaction, id: string): Promise<void> {
  await tx.game.updateMany({ where: { id }, data: { revision: { increment: 1 } } });
}

/** Gives them the next player numbers, and returns the first. */
export async function addParticipants(
  tx: Transaction,
  gameId: string,
  people: { name: string; studentId?: string; support?: Support | null }[],
): Promise<number> {
  const game = await tx.game.findUniqueOrThrow({
    where: { id: gameId },
    select: { settings: true, _count: { select: { participants: true } } },
  });
  const { rules } = gameSettingsSchema.parse(game.settings);
  const first = game._count.participants;
  await tx.participant.createMany({
    data: people.map(({ name, studentId, support }, index) => ({
      gameId,
      name,
      studentId,
      player: first + index,
      support: support ?? rules.support,
    })),
  });
  return first;
}
