import { constants, copyFileSync, existsSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { ARCHIVE_ENDING, checkArchive } from "@/lib/db/backup/archive";
import { dump, dumpOneMoment } from "@/lib/db/backup/dump";
import { timeStamp } from "@/lib/db/backup/snapshots";
import { inTransaction } from "@/lib/db/sql";
import { CliError, explaining, onlyArgument } from "./cli-error";
import { errandInFolder } from "./data-folder";
import { serverName, withServer } from "./postgres";
import { loadSettings, type Settings } from "./settings";

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function targetOf(given: string): string {
  const path = resolve(given);
  if (isFolder(path)) return join(path, `classroom-hat-${timeStamp(new Date())}${ARCHIVE_ENDING}`);
  if (existsSync(path)) throw new CliError(`${path} exists already. Name a new file, or a folder.`);
  const folder = /[\\/]$/.test(given) ? path : dirname(path);
  if (!isFolder(folder)) throw new CliError(`There is no folder ${folder}.`);
  return path;
}

async function write({ databaseUrl, directUrl, dataDir }: Settings, file: string): Promise<void> {
  if (databaseUrl)
    return withServer(databaseUrl, directUrl, (server) =>
      inTransaction(server, () => dumpOneMoment(server, file)),
    );
  // A running app writes the backup into its data folder, and it is copied from there. Otherwise it is written
  // straight to the target, which needs no room on the data's disk.
  const writeDirectly = (pglite: PGlite): Promise<string> =>
    pglite.transaction((tx) => dump(tx, file)).then(() => file);
  const made = resolve(dataDir, await errandInFolder(dataDir, { task: "backup" }, writeDirectly));
  if (made === file) return;
  try {
    copyFileSync(made, file, constants.COPYFILE_EXCL);
  } finally {
    rmSync(made);
  }
}

export async function run(args: string[]): Promise<void> {
  const file = targetOf(onlyArgument(args, "backup [FILE|FOLDER]") ?? ".");
  const settings = loadSettings();
  await explaining("No backup was made", async () => {
    await write(settings, file);
    await checkArchive(file);
  });
  const source = settings.databaseUrl ? serverName(settings.databaseUrl) : settings.dataDir;
  const kilobytes = Math.ceil(statSync(file).size / 1000).toLocaleString("en");
  console.log(`Backed up ${source} (${kilobytes} kB) to\n${file}`);
}
