import { db } from "@/lib/db/client";
import { MAX_STROKES, type Stroke, type StrokeBatch } from "./drawing";
import type { Referee } from "./referee";
import { asJson } from "./stored-state";
import { changeTable, checkHost, checkReferee } from "./tables";

export function saveStrokes(referee: Referee, tableId: string, batch: StrokeBatch): Promise<void> {
  const { turn, showing, from } = batch;
  return changeTable(referee, tableId, async (tx, table) => {
    checkHost(table, batch.hostId);
    if (table.finishedAt) return;
    // Only the current turn's drawings can come back, by an undo.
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

export async function readStrokes(
  referee: Referee,
  tableId: string,
  of: { turn: number; showing: number },
): Promise<Stroke[]> {
  await checkReferee(referee, tableId);
  const rows = await db().stroke.findMany({ where: { tableId, ...of }, orderBy: { index: "asc" } });
  return rows.map(({ shape }) => shape as unknown as Stroke);
}
