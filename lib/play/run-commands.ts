import { db, type Transaction } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import { isProblem, notFound } from "@/lib/problem";
import { FULL_TRUST, applyBatch, type Trust } from "./apply-batch";
import { publishChange, wakeWatcher } from "./live/watcher";
import type { Answer, Batch, BatchAnswer } from "./protocol";
import type { Referee } from "./referee";
import type { Device } from "./room/device";
import { seatTrust, sittingAt, type Sitting } from "./room/sitting";
import { saveTable, type Change } from "./save-table";
import { checkHost, checkReferee, lockTable } from "./tables";

type Row = Pick<Table, "id" | "gameId" | "number" | "hostId" | "state" | "version"> & {
  /** The answers that the log already holds. */
  logged: Answer[] | null;
  sitting: Sitting | null;
};

async function read(tx: Transaction, tableId: string, ids: string[], device?: Device): Promise<Row> {
  const [row] = await tx.$queryRaw<Row[]>`
    SELECT t.id, t."gameId", t.number, t."hostId", t.state, t.version,
      (SELECT json_agg(json_build_object('id', id, 'version', version, 'refusal', refusal,
          'at', (extract(epoch FROM at) * 1000)::bigint))
        FROM "Command" WHERE "tableId" = t.id AND id = ANY(${ids}::text[])) AS logged,
      ${sittingAt(device)} AS sitting
    FROM "Table" t WHERE t.id = ${tableId}`;
  if (!row) throw notFound();
  return row;
}

/** Null if another commit came between the reading and the writing. */
async function attempt(
  tx: Transaction,
  tableId: string,
  { hostId, commands }: Batch,
  device?: Device,
): Promise<{ answers: Answer[]; change?: Change } | null> {
  const ids = commands.map(({ id }) => id);
  const row = await read(tx, tableId, ids, device);
  const trust: Trust = device ? seatTrust(row.sitting, row.number) : FULL_TRUST;
  const answers = new Map(row.logged?.map((answer) => [answer.id, answer]));
  const fresh = commands.filter(({ id }) => !answers.has(id));
  let change: Change | undefined;
  if (fresh.length > 0) {
    checkHost(row, hostId);
    change = await applyBatch(tx, row, fresh, trust);
    if (!(await saveTable(tx, change))) return null;
    for (const { command, ...answer } of change.log) answers.set(answer.id, answer);
  }
  return { answers: ids.flatMap((id) => answers.get(id) ?? []), change };
}

/**
 * Nearly every batch is alone at its table, and takes one read and one write. One that meets another, or its
 * own retry, goes again with the table's row locked. It is saved before anyone who watches is told.
 */
async function commit(tableId: string, batch: Batch, device?: Device): Promise<BatchAnswer> {
  const unlocked = await attempt(db(), tableId, batch, device).catch((error: unknown) => {
    if (isProblem(error)) throw error;
    return null;
  });
  const done =
    unlocked ??
    (await db().$transaction(async (tx) => {
      await lockTable(tx, tableId);
      return attempt(tx, tableId, batch, device);
    }));
  if (!done) throw new Error("A locked table changed");
  if (done.change) publishChange(done.change);
  return { now: Date.now(), answers: done.answers };
}

/** Applies a batch in order. A repeated id gets its first answer. */
export async function runCommands(referee: Referee, tableId: string, batch: Batch): Promise<BatchAnswer> {
  await checkReferee(referee, tableId);
  const answer = await commit(tableId, batch);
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
): Promise<BatchAnswer> {
  return commit(tableId, { hostId: null, commands }, device);
}
