import { existsSync } from "node:fs";
import { openBackup, type Backup } from "@/lib/db/backup/load";
import { restoreFolder, restoreServer, type Restored } from "@/lib/db/backup/restore";
import { listSnapshots } from "@/lib/db/backup/snapshots";
import { CliError, explaining, onlyArgument } from "./cli-error";
import { tryLock } from "./data-folder";
import { packageMigrations } from "./package";
import { withServer } from "./postgres";
import { localTime, newestWholeSnapshot, reportRestored } from "./recovery";
import { loadSettings, type Settings } from "./settings";

const USAGE = "restore FILE|latest";

function list({ databaseUrl, dataDir }: Settings): void {
  const snapshots = databaseUrl ? [] : listSnapshots(dataDir);
  if (snapshots.length === 0)
    throw new CliError(`There are no snapshots. Name a backup: classroom-hat restore FILE`);
  for (const { at, file } of snapshots) console.log(`${localTime(at)}\n  ${file}`);
  console.log(`\nNothing was changed. To go back to one of these: classroom-hat ${USAGE}`);
}

async function choose(name: string, { databaseUrl, dataDir }: Settings): Promise<Backup> {
  if (name === "latest") {
    if (databaseUrl)
      throw new CliError("Only the embedded database has snapshots, and DATABASE_URL is set. Name a file.");
    return newestWholeSnapshot(dataDir);
  }
  if (!existsSync(name)) throw new CliError(`There is no file "${name}".`);
  return explaining(`Cannot restore "${name}"`, () => openBackup(name, packageMigrations()));
}

async function restore(backup: Backup, { databaseUrl, directUrl, dataDir }: Settings): Promise<Restored> {
  const migrations = packageMigrations();
  if (databaseUrl)
    return withServer(databaseUrl, directUrl, (server) => restoreServer(server, backup, migrations, dataDir));
  const lock = await tryLock(dataDir);
  if ("heldBy" in lock)
    throw new CliError(
      `Classroom Hat is running in ${dataDir} (process ${lock.heldBy}). Stop it, and restore again.`,
    );
  return restoreFolder(dataDir, backup, migrations).finally(lock.release);
}

export async function run(args: string[]): Promise<void> {
  const name = onlyArgument(args, USAGE);
  const settings = loadSettings();
  if (name === undefined) return list(settings);
  const backup = await choose(name, settings);
  reportRestored(backup, await explaining("Nothing was restored", () => restore(backup, settings)));
  // A running instance caches the key to sign-in cookies, which the restore may have replaced.
  if (settings.databaseUrl) console.log("Restart every instance of the app that is running.");
}
