import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { clusterIn, draftCluster, openEmbedded } from "../embedded";
import { appliedMigrations, migrate, type Migration } from "../migrate";
import { inTransaction, quoted, type SqlRunner } from "../sql";
import { ARCHIVE_ENDING } from "./archive";
import { columnsByTable } from "./catalogue";
import { dump } from "./dump";
import { openBackup, rebuild, replaceRows, type Backup } from "./load";
import { timeStamp } from "./snapshots";

export interface Restored {
  /** Where the data that was replaced now lies: a backup, or a folder that would not open. */
  kept: string | undefined;
  leftOut: string[];
}

/** Returns a path, without a file ending, for the data that a restore replaces. The app never deletes that data. */
function pathForReplacedData(folder: string): string {
  mkdirSync(join(folder, "replaced"), { recursive: true, mode: 0o700 });
  return join(folder, "replaced", timeStamp(new Date()));
}

async function dumpFolder(folder: string, file: string): Promise<void> {
  const pglite = await openEmbedded(folder);
  await pglite.transaction((tx) => dump(tx, file)).finally(() => pglite.close());
}

/** The old database is not touched until the new one is whole. The caller has locked the folder. */
export async function restoreFolder(
  folder: string,
  backup: Backup,
  migrations: Migration[],
): Promise<Restored> {
  let leftOut: string[] = [];
  const draft = await draftCluster(folder, async (pglite) => {
    leftOut = await rebuild(pglite, backup, migrations);
  });
  const cluster = clusterIn(folder);
  if (!existsSync(cluster)) {
    renameSync(draft, cluster);
    return { kept: undefined, leftOut };
  }
  const place = pathForReplacedData(folder);
  const kept = await dumpFolder(folder, place + ARCHIVE_ENDING).then(
    () => place + ARCHIVE_ENDING,
    () => place,
  );
  renameSync(cluster, place);
  renameSync(draft, cluster);
  if (kept !== place) rmSync(place, { recursive: true });
  return { kept, leftOut };
}

/**
 * Saves the server's rows to a file in `folder` and replaces them, in one transaction. An older backup is first
 * upgraded in a temporary database, so the server never holds an old schema.
 */
export async function restoreServer(
  server: SqlRunner,
  backup: Backup,
  migrations: Migration[],
  folder: string,
): Promise<Restored> {
  const place = pathForReplacedData(folder);
  if (backup.migrations.length < migrations.length) {
    const scratch = mkdtempSync(`${place}-upgrade-`);
    try {
      const { leftOut } = await restoreFolder(scratch, backup, migrations);
      const file = join(scratch, "upgraded");
      await dumpFolder(scratch, file);
      const { kept } = await restoreServer(server, await openBackup(file, migrations), migrations, folder);
      return { kept, leftOut };
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  const kept = (await appliedMigrations(server)).length > 0 ? place + ARCHIVE_ENDING : undefined;
  await migrate(server, migrations);
  return inTransaction(server, async () => {
    // The tables are locked, because a write between saving the old rows and replacing them would be lost.
    await server.exec(`LOCK TABLE ${[...(await columnsByTable(server)).keys()].map(quoted).join()}`);
    if (kept) await dump(server, kept);
    return { kept, leftOut: await replaceRows(server, backup) };
  });
}
