import type { Referee } from "@/lib/access/referee";
import type { Transaction } from "@/lib/db/client";
import type { Refusal } from "@/lib/engine/commands";
import { browserOf, type CommandAnswer, type Claim, type ClaimAnswer } from "@/lib/engine/protocol/batches";
import { UNDO_DEPTH } from "@/lib/engine/timeline";
import { withdrawFormerPlayers } from "../seats/class-changes";
import { followClass } from "../seats/follow-class";
import { seatLateArrival } from "../store/all-tables";
import { withAnswers } from "../store/collect-answers";
import { isServerRun } from "../store/server-run";
import { readState, storedState } from "../store/stored-state";
import { readGameText } from "../store/stored-text";
import { changeTable, checkReferee, readTimeline } from "../store/tables";

/** Reads the stored answers of those commands that have already arrived. */
async function loggedAnswers(tx: Transaction, tableId: string, ids: string[]): Promise<CommandAnswer[]> {
  const rows = await tx.command.findMany({
    where: { tableId, id: { in: ids } },
    select: { id: true, version: true, at: true, refusal: true },
  });
  return rows.map((row) => ({ ...row, at: row.at.getTime(), refusal: row.refusal as Refusal | null }));
}

/**
 * Makes a page the table's one host, and hands it all that it needs to run the game with no network. Once a
 * device has joined, the only claim granted is that of the last host, and only to deliver what it still holds.
 */
export async function claimHost(referee: Referee, tableId: string, claim: Claim): Promise<ClaimAnswer> {
  await checkReferee(referee, tableId);
  let gameId = "";
  let latecomers: number[] = [];
  const answer = await changeTable(tableId, async (tx, table) => {
    gameId = table.gameId;
    const answers = await loggedAnswers(tx, tableId, claim.queued);
    const game = await tx.game.findUniqueOrThrow({
      where: { id: table.gameId },
      select: { seats: { select: { status: true, player: true } }, _count: { select: { tables: true } } },
    });
    const facts = { answers, isServerRun: isServerRun(game._count.tables, game.seats) };
    const wasOurs = table.hostId !== null && browserOf(table.hostId) === browserOf(claim.hostId);
    if (table.hostId !== null && !wasOurs && !claim.force)
      return { ...facts, now: Date.now(), granted: null };

    const isGranted = !facts.isServerRun || (wasOurs && answers.length < claim.queued.length);
    const hostId = isGranted ? claim.hostId : null;
    // A host cannot read private answers, so those to the word in play are brought in before it takes the table.
    const stored = readState(table);
    const state = isGranted ? await withAnswers(tx, table, stored) : stored;
    const data = state === stored ? { hostId } : { hostId, ...storedState(state) };
    await tx.table.updateMany({ where: { id: tableId }, data });
    const claimed = { ...table, ...storedState(state) };
    if (!table.finishedAt) await followClass(tx, table.gameId);
    if (table.hostId !== null && !isGranted) {
      const dealt = state.sides.flat();
      const seated = game.seats.flatMap(({ status, player }) => (status === "seated" ? (player ?? []) : []));
      latecomers = seated.filter((player) => !dealt.includes(player));
    }
    const granted = isGranted
      ? { timeline: await readTimeline(tx, claimed, UNDO_DEPTH), cast: await readGameText(tx, table.gameId) }
      : null;
    return { ...facts, now: Date.now(), granted };
  });
  // These students took their seats while a host ran the table, when the server could not add them to it.
  for (const player of latecomers) await seatLateArrival(gameId, player);
  if (answer.isServerRun) await withdrawFormerPlayers(gameId);
  return answer;
}
