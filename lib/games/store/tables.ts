import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { db, type Transaction } from "@/lib/db/client";
import { Prisma, type Table } from "@/lib/db/generated/client";
import type { Timeline } from "@/lib/engine/timeline";
import { Problem, notFound } from "@/lib/problem";
import { wakeWatcher } from "./change-signal";
import { pastReader } from "./known-pasts";
import { readSnapshot, readState, type StoredState } from "./stored-state";

export async function checkReferee(referee: Referee, tableId: string): Promise<void> {
  if ((await db().table.count({ where: { id: tableId, game: gamesRunBy(referee) } })) === 0) throw notFound();
}

export async function lockTable(tx: Transaction, tableId: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Table" WHERE id = ${tableId} FOR UPDATE`;
}

type LockedTable = Pick<Table, "id" | "gameId" | "version" | "hostId" | "finishedAt"> & StoredState;

async function readLocked(tx: Transaction, tableId: string): Promise<LockedTable> {
  const past = pastReader([tableId]);
  const [table] = await tx.$queryRaw<LockedTable[]>`
    SELECT id, "gameId", version, "hostId", "finishedAt", state, ${past.column} AS past
    FROM "Table" t WHERE id = ${tableId} FOR UPDATE`;
  if (!table) throw notFound();
  return past.complete(table);
}

/** Runs `change` in a transaction with the table's row locked. The caller must already have checked access. */
export async function changeTable<T>(
  tableId: string,
  change: (tx: Transaction, table: LockedTable) => Promise<T>,
): Promise<T> {
  const result = await db().$transaction(async (tx) => change(tx, await readLocked(tx, tableId)));
  wakeWatcher();
  return result;
}

export function checkHost(table: Pick<Table, "hostId">, hostId: string | null): void {
  if (table.hostId !== hostId) throw new Problem("games:problem.superseded", {}, 409);
}

/** Reads a table's state together with its last `depth` undo snapshots. */
export async function readTimeline(
  tx: Transaction,
  table: Pick<Table, "id" | "version"> & StoredState,
  depth: number,
): Promise<Timeline> {
  const where = { tableId: table.id, snapshot: { not: Prisma.DbNull } };
  const rows =
    depth > 0 ? await tx.command.findMany({ where, orderBy: { version: "desc" }, take: depth }) : [];
  const snapshots = rows.reverse().map(({ snapshot }) => readSnapshot(snapshot));
  return { state: readState(table), version: table.version, snapshots };
}
