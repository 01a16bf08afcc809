import type { Transaction } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import { attemptsOf } from "@/lib/game/attempts";
import { closedTurns, type State } from "@/lib/game/state";
import { attemptRows } from "./attempt-rows";

/**
 * Brings a table's attempts in line with its state. It rewrites from the first turn that changed, because
 * a correction there can change whether a later word had been revealed.
 */
export async function writeAttempts(
  tx: Transaction,
  table: Table,
  before: State,
  after: State,
): Promise<void> {
  const [old, turns] = [closedTurns(before), closedTurns(after)];
  let from = 0;
  while (from < turns.length && old[from] === turns[from]) from++;
  if (from < old.length) await tx.attempt.deleteMany({ where: { tableId: table.id, turn: { gte: from } } });
  const attempts = turns.slice(from).flatMap((turn) => attemptsOf(after, turn));
  if (attempts.length === 0) return;

  const { classId, words, participants } = await tx.game.findUniqueOrThrow({
    where: { id: table.gameId },
    select: {
      classId: true,
      words: {
        where: { slip: { in: attempts.map(({ slip }) => slip) } },
        select: { slip: true, wordId: true },
      },
      participants: { orderBy: { player: "asc" }, select: { id: true, support: true } },
    },
  });
  const rows = attemptRows(table, { classId, words, participants }, after.rules, attempts);
  await tx.attempt.createMany({ data: rows.attempts });
  await tx.attemptPlayer.createMany({ data: rows.players });
}
