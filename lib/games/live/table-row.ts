import type { Device } from "@/lib/access/device";
import type { Transaction } from "@/lib/db/client";
import type { Table } from "@/lib/db/generated/client";
import type { CommandAnswer } from "@/lib/engine/protocol/batches";
import { notFound } from "@/lib/problem";
import { seatedDeviceSql, seatedDeviceIn, type SeatedDevice } from "../seats/seated-device";
import type { Keys } from "../store/attempt-rows";
import type { StoredState } from "../store/stored-state";
import { watchedTable } from "./watcher";

/** All that a batch of commands needs to know of its table. */
export interface TableRow
  extends StoredState, Pick<Table, "id" | "gameId" | "number" | "hostId" | "version"> {
  /** The answers that the log already holds. */
  logged: CommandAnswer[] | null;
  seated: SeatedDevice | null;
  /** The teacher has stopped every table of its game. */
  isPaused: boolean;
  /** Of a guess: the game's revision, for which `seated` and `keys` hold. */
  revision?: number;
  keys?: Keys;
}

export async function readRow(
  tx: Transaction,
  tableId: string,
  commandIds: string[],
  device?: Device,
): Promise<TableRow> {
  const [row] = await tx.$queryRaw<TableRow[]>`
    SELECT t.id, t."gameId", t.number, t."hostId", t.state, t.past, t.version,
      (SELECT json_agg(json_build_object('id', id, 'version', version, 'refusal', refusal,
          'at', (extract(epoch FROM at) * 1000)::bigint))
        FROM "Command" WHERE "tableId" = t.id AND id = ANY(${commandIds}::text[])) AS logged,
      (SELECT "isPaused" FROM "Game" WHERE id = t."gameId"),
      ${seatedDeviceSql(device)} AS seated
    FROM "Table" t WHERE t.id = ${tableId}`;
  if (!row) throw notFound();
  return row;
}

/**
 * A guess at the row, from what this instance's streams last showed. Saving fails if it is wrong: on the table's
 * version, on the game's revision, or on the log's key if a command is a repeat.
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
