import type { Transaction } from "@/lib/db/client";
import type { Support } from "@/lib/game/rules";
import { gameSettingsSchema } from "../schemas";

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
      ...{ gameId, name, studentId },
      player: first + index,
      support: support ?? rules.support,
    })),
  });
  return first;
}

/** A student who joined the class after the game was prepared can then be added as a late arrival. */
export async function admitNewStudents(tx: Transaction, gameId: string): Promise<void> {
  const where = {
    removedAt: null,
    class: { games: { some: { id: gameId } } },
    participants: { none: { gameId } },
  };
  if ((await tx.student.count({ where })) === 0) return;
  await touchGame(tx, gameId);
  const students = await tx.student.findMany({ where, orderBy: { position: "asc" } });
  await addParticipants(
    tx,
    gameId,
    students.map(({ id, name, support }) => ({ studentId: id, name, support })),
  );
}
