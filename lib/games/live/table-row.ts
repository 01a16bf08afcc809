import type { Device } from "@/lib/access/device";
import type { Transaction } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import type { CommandAnswer } from "@/lib/engine/protocol/batches";
import { notFound } from "@/lib/problem";
import { seatedDeviceSql, seatedDeviceIn, type SeatedDevice } from "../seats/seated-device";
import type { Keys } from "../store/attempt-rows";
import { pastReader } from "../store/known-pasts";
import type { StoredState } from "../store/stored-state";
import { watchedTable } from "./watcher";

/** All that a batch of commands needs to know of its table. */
export interface TableRow
  extends StoredState, Pick<Table, "id" | "gameId" | "number" | "hostId" | "version"> {
  /** The stored answers of those commands in the batch that have arrived before. */
  logged: CommandAnswer[] | null;
  seated: SeatedDevice | null;
  /** The teacher has stopped every table of its game. */
  isPaused: boolean;
  /** Only a row from memory has this: the game's revision at which `seated` and `keys` were read. */
  revision?: number;
  keys?: Keys;
}

export async function readRow(
  tx: Transaction,
  tableId: string,
  commandIds: string[],
  device?: Device,
): Promise<TableRow> {
  const past = pastReader([tableId]);
  const [row] = await tx.$queryRaw<TableRow[]>`
    SELECT t.id, t."gameId", t.number, t."hostId", t.state, ${past.column} AS past, t.version,
      (SELECT json_agg(json_build_object('id', id, 'version', version, 'refusal', refusal,
          'at', (extract(epoch FROM at) * 1000)::bigint))
        FROM "Command" WHERE "tableId" = t.id AND id = ANY(${commandIds}::text[])) AS logged,
      (SELECT "isPaused" FROM "Game" WHERE id = t."gameId"),
      ${seatedDeviceSql(device)} AS seated
    FROM "Table" t WHERE t.id = ${tableId}`;
  if (!row) throw notFound();
  return past.complete(row);
}

/**
 * Builds the row from the watcher's memory, to save a query. A stale row does no harm, because saving checks the
 * table's version and the game's revision, and the log refuses a repeated command id.
 */
export function rowFromMemory(tableId: string, device?: Device): TableRow | undefined {
  const watched = watchedTable(tableId);
  if (!watched) return undefined;
  const { gameId, room, table } = watched;
  const {
    revision,
    keys,
    facts: { isPaused },
  } = room;
  const seated = device ? seatedDeviceIn(room, device) : null;
  return { ...table, past: table.state.past, gameId, logged: null, seated, isPaused, revision, keys };
}
