import { randomUUID } from "node:crypto";
import type { Transaction } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import { attemptsOf } from "@/lib/game/attempts";
import { isWordOnScreen } from "@/lib/game/format-of";
import { closedTurns, type State } from "@/lib/game/state";

function known<T>(value: T | undefined): T {
  if (value === undefined)
    throw new RangeError("The state names a slip or a player that the game does not have");
  return value;
}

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
  const wordIds = new Map(words.map(({ slip, wordId }) => [slip, wordId]));
  const { rules } = after;
  const rows = attempts.map(({ players, slip, at, ...attempt }) => {
    const id = randomUUID();
    // The shared screen gives everyone the game's support. A printed list can be the explainer's own.
    const explainer = isWordOnScreen(rules) ? undefined : participants[known(players[0]).player];
    return {
      attempt: {
        ...attempt,
        ...{ id, gameId: table.gameId, tableId: table.id, classId, format: rules.format },
        wordId: known(wordIds.get(slip)),
        support: explainer?.support ?? rules.support,
        playedAt: new Date(at),
      },
      players: players.map(({ player, ...part }) => ({
        ...part,
        attemptId: id,
        participantId: known(participants[player]).id,
      })),
    };
  });
  await tx.attempt.createMany({ data: rows.map(({ attempt }) => attempt) });
  await tx.attemptPlayer.createMany({ data: rows.flatMap(({ players }) => players) });
}
