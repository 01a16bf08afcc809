import type { Transaction } from "@/lib/db/client";
import { UNDO_DEPTH } from "@/lib/game/timeline";
import type { Claim, ClaimAnswer } from "./protocol";
import type { Referee } from "./referee";
import { readCast } from "./stored-cast";
import { readState } from "./stored-state";
import { changeTable, loggedAnswers, readTimeline } from "./tables";

function browserOf(hostId: string): string | undefined {
  return hostId.split(".")[0];
}

/** A student who joined the class after the game was prepared can then be added as a late arrival. */
async function admitNewStudents(tx: Transaction, gameId: string, state: unknown): Promise<void> {
  const students = await tx.student.findMany({
    where: {
      removedAt: null,
      class: { games: { some: { id: gameId } } },
      participants: { none: { gameId } },
    },
    orderBy: { position: "asc" },
  });
  if (students.length === 0) return;
  const first = await tx.participant.count({ where: { gameId } });
  await tx.participant.createMany({
    data: students.map(({ id, name, support }, index) => ({
      gameId,
      player: first + index,
      studentId: id,
      name,
      support: support ?? readState(state).rules.support,
    })),
  });
}

/** Makes a page the table's one host, and hands it all that it needs to run the game with no network. */
export function claimHost(referee: Referee, tableId: string, claim: Claim): Promise<ClaimAnswer> {
  return changeTable(referee, tableId, async (tx, table) => {
    const answers = await loggedAnswers(tx, tableId, claim.queued);
    const isFree = table.hostId === null || browserOf(table.hostId) === browserOf(claim.hostId);
    if (!isFree && !claim.force) return { now: Date.now(), answers, granted: null };

    await tx.table.update({ where: { id: tableId }, data: { hostId: claim.hostId }, select: { id: true } });
    if (!table.finishedAt) await admitNewStudents(tx, table.gameId, table.state);
    const granted = {
      timeline: await readTimeline(tx, table, UNDO_DEPTH),
      cast: await readCast(tx, table.gameId),
    };
    return { now: Date.now(), answers, granted };
  });
}
