import { setImmediate } from "node:timers/promises";
import type { Device } from "@/lib/access/device";
import type { Referee } from "@/lib/access/referee";
import { ownsGame } from "@/lib/access/scopes";
import { db, type Transaction } from "@/lib/db/client";
import { isWriteConflict } from "@/lib/db/sql-state";
import type { TableCommand } from "@/lib/engine/commands";
import { formatOf } from "@/lib/engine/format-of";
import type { CommandAnswer, Batch, BatchAnswer } from "@/lib/engine/protocol/batches";
import { Fault, logError } from "@/lib/log";
import { isProblem } from "@/lib/problem";
import { withdrawFormerPlayers } from "../seats/class-changes";
import { refereeTrust, seatTrust } from "../seats/seated-device";
import { applyBatch, type Trust } from "../store/apply-batch";
import { wakeWatcher } from "../store/change-signal";
import { saveTable, type TableChange } from "../store/save-table";
import { readState } from "../store/stored-state";
import { checkHost, checkReferee, lockTable } from "../store/tables";
import { rowFromMemory, readRow, type TableRow } from "./table-row";
import { publishChange, watchedTable, whileSaving } from "./watcher";

/** A former student is not withdrawn while away or at a finished table, and these commands can put them back in play. */
const BRINGS_BACK: TableCommand["type"][] = ["playOn", "undo", "join"];

/** Applies and saves a batch. Returns null if another request changed the table after `row` was read. */
async function tryBatch(
  tx: Transaction,
  row: TableRow,
  { hostId, commands, keepsTimes, isDelayed }: Batch,
  device?: Device,
): Promise<{ answers: CommandAnswer[]; change?: TableChange } | null> {
  const trust: Trust = {
    ...(device ? seatTrust(row.seated, row.number) : refereeTrust(row.isPaused && hostId === null)),
    keepsTimes: keepsTimes && hostId !== null,
    isDelayed,
  };
  const answers = new Map(row.logged?.map((answer) => [answer.id, answer]));
  const fresh = commands.filter(({ id }) => !answers.has(id));
  let change: TableChange | undefined;
  if (fresh.length > 0) {
    checkHost(row, hostId);
    change = await applyBatch(tx, row, fresh, trust);
    if (!(await saveTable(tx, change))) return null;
    for (const { command, ...answer } of change.log) answers.set(answer.id, answer);
  }
  return { answers: commands.flatMap(({ id }) => answers.get(id) ?? []), change };
}

/**
 * Saves a batch and then tells the streams. The first try takes no lock, because batches seldom meet at one table. If
 * it collides with another batch or with its own retry, a second try locks the table's row. Private answers do not
 * change the table's version, so a table that takes them is always locked.
 */
async function saveBatch(tableId: string, batch: Batch, device?: Device): Promise<CommandAnswer[]> {
  const ids = batch.commands.map(({ id }) => id);
  const remembered = rowFromMemory(tableId, device);
  const row = remembered ?? (await readRow(db(), tableId, ids, device));
  let fault: unknown;
  const tryUnlocked = (): ReturnType<typeof tryBatch> =>
    tryBatch(db(), row, batch, device).catch((error: unknown) => {
      if (isProblem(error) && !remembered) throw error;
      if (!isProblem(error) && !isWriteConflict(error)) fault = error;
      return null;
    });
  const unlocked = formatOf(readState(row).rules).hasPrivateAnswers ? null : await tryUnlocked();
  const done =
    unlocked ??
    (await db().$transaction(async (tx) => {
      await lockTable(tx, tableId);
      return tryBatch(tx, await readRow(tx, tableId, ids, device), batch, device);
    }));
  if (!done) throw new Fault("A locked table changed");
  // The first try's error is logged here because the request succeeds, so no caller would log it.
  if (fault) logError("A move was saved only at the second try", fault);
  if (done.change) publishChange(done.change);
  return done.answers;
}

async function commit(tableId: string, batch: Batch, device?: Device): Promise<BatchAnswer> {
  const answers = await whileSaving(tableId, () => saveBatch(tableId, batch, device));
  // Yielding lets the frames go out before the answer, because a whole class waits for them.
  await setImmediate();
  return { now: Date.now(), answers };
}

/** Applies a batch in order. A repeated id gets its first answer. */
export async function runCommands(referee: Referee, tableId: string, batch: Batch): Promise<BatchAnswer> {
  // The owner in memory can be trusted: a game keeps its class, and the teacher's classes were read for this request.
  const isOwner = ownsGame(referee.teacher, watchedTable(tableId)?.room.owner);
  if (!isOwner) await checkReferee(referee, tableId);
  const answer = await commit(tableId, batch);
  if (batch.hostId === null && batch.commands.some(({ command }) => BRINGS_BACK.includes(command.type))) {
    const { gameId } = await db().table.findUniqueOrThrow({
      where: { id: tableId },
      select: { gameId: true },
    });
    await withdrawFormerPlayers(gameId);
  }
  if (batch.isLast) {
    await db().table.updateMany({ where: { id: tableId, hostId: batch.hostId }, data: { hostId: null } });
    wakeWatcher();
  }
  return answer;
}

export function runSeatCommands(
  device: Device,
  tableId: string,
  commands: Batch["commands"],
  isDelayed = false,
): Promise<BatchAnswer> {
  return commit(tableId, { hostId: null, commands, isDelayed }, device);
}
