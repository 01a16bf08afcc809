import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { openBackup } from "@/lib/db/backup/load";
import { restoreFolder } from "@/lib/db/backup/restore";
import { listSnapshots, takeSnapshot } from "@/lib/db/backup/snapshots";
import { openEmbedded } from "@/lib/db/embedded";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { scratchFolder } from "../../support/databases";
import { meanMs, median } from "../timing";

const GAMES = 200;
const TURNS = 20;
const PICTURES = 200;
const PICTURE_BYTES = 50_000;

/** A teacher's year. */
async function fill(pglite) {
  // A client of its own, whatever database an earlier measurement used.
  Object.assign(globalThis, { classroomHatAdapter: new PrismaPGlite(pglite), classroomHatClient: undefined });
  const { aLesson, host, numberedWords } = await import("../../support/games");
  const { teacher, create } = await aLesson({ words: numberedWords(60) });
  for (let count = 0; count < GAMES; count++) {
    const game = await host(
      teacher,
      await create("hotSeat", { rules: { ending: { kind: "circles", circles: 99 } } }),
    );
    for (let turn = 0; turn < TURNS; turn++) game.playTurn(4);
    while (game.unsent.length > 0) await game.send(100);
  }
  for (let count = 0; count < PICTURES; count++) {
    const sql = `INSERT INTO "Picture" (id, "workspaceId", "mediaType", bytes) VALUES ($1, $2, 'image/webp', $3)`;
    await pglite.query(sql, [String(count), teacher.workspaceId, randomBytes(PICTURE_BYTES)]);
  }
  Object.assign(globalThis, { classroomHatAdapter: undefined, classroomHatClient: undefined });
}

export async function measure() {
  const folder = scratchFolder();
  const migrations = readMigrations("prisma/migrations");
  const pglite = await openEmbedded(folder.path);
  try {
    await migrate(pglite, migrations);
    const snapshotMs = async () => {
      const times = [];
      for (let run = 0; run < 3; run++) times.push(await meanMs(1, () => takeSnapshot(pglite, folder.path)));
      return median(times);
    };
    const empty = await snapshotMs();
    await fill(pglite);
    const full = await snapshotMs();
    const { file } = listSnapshots(folder.path)[0]!;
    const restore = async () =>
      restoreFolder(join(folder.path, "snapshots"), await openBackup(file, migrations), migrations);
    return {
      snapshot_empty_ms: empty,
      snapshot_year_ms: full,
      snapshot_year_mb: statSync(file).size / 1e6,
      restore_year_ms: await meanMs(1, restore),
    };
  } finally {
    await pglite.close();
    folder.remove();
  }
}
