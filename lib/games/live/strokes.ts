import type { Device } from "@/lib/access/device";
import type { Referee } from "@/lib/access/referee";
import { db } from "@/lib/db/client";
import { MAX_STROKES, type StrokeBatch } from "@/lib/engine/protocol/drawing";
import { holdsHat } from "@/lib/engine/rights";
import { notFound } from "@/lib/problem";
import { sitsAt, seatedDeviceSql, type SeatedDevice } from "../seats/seated-device";
import { asJson, readState } from "../store/stored-state";
import { changeTable, checkHost, checkReferee } from "../store/tables";

function write(tableId: string, hostId: string | null, batch: StrokeBatch): Promise<void> {
  const { turn, showing, from } = batch;
  return changeTable(tableId, async (tx, table) => {
    checkHost(table, hostId);
    if (table.finishedAt) return;
    // Other turns' drawings are deleted, because an undo can bring back only those of the current turn.
    await tx.stroke.deleteMany({
      where: { tableId, OR: [{ turn: { not: turn } }, { showing, index: { gte: from } }] },
    });
    const rows = batch.strokes.map((stroke, i) => ({
      tableId,
      turn,
      showing,
      index: from + i,
      shape: asJson(stroke),
    }));
    await tx.stroke.createMany({ data: rows.filter(({ index }) => index < MAX_STROKES) });
    await tx.table.update({
      where: { id: tableId },
      data: { drawing: { increment: 1 } },
      select: { id: true },
    });
  });
}

export async function saveStrokes(
  referee: Referee,
  tableId: string,
  { hostId, ...batch }: StrokeBatch & { hostId: string | null },
): Promise<void> {
  await checkReferee(referee, tableId);
  await write(tableId, hostId, batch);
}

/** Only the explainer draws. Strokes that come after their turn are dropped. */
export async function saveSeatStrokes(device: Device, tableId: string, batch: StrokeBatch): Promise<void> {
  const [row] = await db().$queryRaw<{ number: number; state: unknown; seated: SeatedDevice | null }[]>`
    SELECT t.number, t.state, ${seatedDeviceSql(device)} AS seated FROM "Table" t WHERE t.id = ${tableId}`;
  if (!row?.seated) throw notFound();
  const state = readState({ ...row, past: [] });
  const { turn } = state;
  const isOwnTurn =
    turn?.number === batch.turn &&
    batch.showing < turn.showings.length &&
    sitsAt(row.seated, { number: row.number, state }) &&
    holdsHat(row.seated.player, turn.lineups);
  if (isOwnTurn) await write(tableId, null, batch);
}
