import { db, type Transaction } from "@/lib/db/client";
import { Prisma, type Command, type Table } from "@/lib/db/generated/client";
import type { Refusal } from "@/lib/game/commands";
import type { Timeline } from "@/lib/game/timeline";
import { Problem, notFound } from "@/lib/problem";
import type { Answer } from "./protocol";
import { gamesRunBy, type Referee } from "./referee";
import { readSnapshot, readState } from "./stored-state";
import { wakeWatcher } from "./watcher";

export async function checkReferee(referee: Referee, tableId: string): Promise<void> {
  if ((await db().table.count({ where: { id: tableId, game: gamesRunBy(referee) } })) === 0) throw notFound();
}

/** One transaction that holds the table's row. It is saved before anyone who watches is told. */
export async function changeTable<T>(
  referee: Referee,
  tableId: string,
  change: (tx: Transaction, table: Table) => Promise<T>,
): Promise<T> {
  await checkReferee(referee, tableId);
  const result = await db().$transaction(async (tx) => {
    const [table] = await tx.$queryRaw<Table[]>`SELECT * FROM "Table" WHERE id = ${tableId} FOR UPDATE`;
    if (!table) throw notFound();
    return change(tx, table);
  });
  wakeWatcher();
  return result;
}

export function checkHost(table: Table, hostId: string): void {
  if (table.hostId !== hostId) throw new Problem("games:problem.superseded", {}, 409);
}

export const HAS_SNAPSHOT = { snapshot: { not: Prisma.DbNull } };

/** With the last `depth` snapshots. */
export async function readTimeline(tx: Transaction, table: Table, depth: number): Promise<Timeline> {
  const where = { tableId: table.id, ...HAS_SNAPSHOT };
  const rows =
    depth > 0 ? await tx.command.findMany({ where, orderBy: { version: "desc" }, take: depth }) : [];
  const snapshots = rows.reverse().map(({ snapshot }) => readSnapshot(snapshot));
  return { state: readState(table.state), version: table.version, snapshots };
}

/** The answers that these commands got, for those that the log holds. */
export async function loggedAnswers(tx: Transaction, tableId: string, ids: string[]): Promise<Answer[]> {
  const rows: Pick<Command, "id" | "version" | "at" | "refusal">[] = await tx.command.findMany({
    where: { tableId, id: { in: ids } },
    select: { id: true, version: true, at: true, refusal: true },
  });
  return rows.map((row) => ({ ...row, at: row.at.getTime(), refusal: row.refusal as Refusal | null }));
}
