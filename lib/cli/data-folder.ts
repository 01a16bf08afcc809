import { existsSync, mkdirSync } from "node:fs";
import type { PGlite } from "@electric-sql/pglite";
import { shareAdapter } from "@/lib/db/adapter";
import { snapshotSchedule } from "@/lib/db/backup/schedule";
import { listSnapshots, takeSnapshot } from "@/lib/db/backup/snapshots";
import { requireRoom } from "@/lib/db/disk-room";
import { clusterIn, openEmbedded } from "@/lib/db/embedded";
import { embeddedAdapter } from "@/lib/db/embedded-adapter";
import { lockFolder, type Holder, type Lock } from "@/lib/db/folder-lock";
import { appliedMigrations } from "@/lib/db/migrate";
import { isDiskFull } from "@/lib/db/sql-state";
import { logError } from "@/lib/log";
import { applyMigrations, type ClaimedDatabase } from "./claimed-database";
import { CliError, causeOf } from "./cli-error";
import { runErrand, type Errand } from "./errands";
import { packageMigrations } from "./package";
import { WillNotOpen, offerRestore, restoreAdvice } from "./recovery";

const SNAPSHOT_CHECK_MS = 5_000;

export async function tryLock(folder: string): Promise<Lock | Holder> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return await lockFolder(folder);
  } catch (error) {
    throw new CliError(
      `Cannot keep data in ${folder}: ${causeOf(error)}. Set HAT_DATA_DIR to another folder.`,
    );
  }
}

async function openFolder(folder: string): Promise<PGlite> {
  try {
    // An empty database is not made here: it would look as if all data were lost, and its snapshots would replace
    // the good ones.
    if (!existsSync(clusterIn(folder)) && listSnapshots(folder).length > 0)
      throw new Error('its folder "postgres" is missing');
    const pglite = await openEmbedded(folder);
    await appliedMigrations(pglite);
    return pglite;
  } catch (error) {
    // Nothing is damaged, so a restore would be the wrong advice.
    if (isDiskFull(error)) throw new CliError(`The database cannot be opened: ${causeOf(error)}.`);
    throw new WillNotOpen(folder, error);
  }
}

/** Migrates the database, after taking a snapshot, and makes it the database of this process. */
async function upgrade(pglite: PGlite, folder: string): Promise<void> {
  const applied = await appliedMigrations(pglite);
  if (applied.length > 0 && packageMigrations().some(({ name }) => !applied.includes(name))) {
    await takeSnapshot(pglite, folder, { isBeforeUpgrade: true }).catch((error: unknown) => {
      throw new CliError(
        `The database was not updated, because no snapshot could be taken first: ${causeOf(error)}.${damageAdvice(folder, error)}`,
      );
    });
  }
  await applyMigrations(pglite);
  shareAdapter(embeddedAdapter(pglite, folder));
}

/** A snapshot that failed for any reason but the disk suggests that the database is damaged. */
function damageAdvice(folder: string, error: unknown): string {
  const isDisk = isDiskFull(error) || (error instanceof Error && "syscall" in error);
  return isDisk ? "" : `\nThe database may be damaged. ${restoreAdvice(folder)}`;
}

/** Takes snapshots on a schedule, and returns a function that stops it. */
function keepSnapshots(pglite: PGlite, folder: string): () => Promise<void> {
  const snapshotIfDue = snapshotSchedule(pglite, folder);
  let current: Promise<void> | undefined;
  const timer = setInterval(() => {
    current ??= snapshotIfDue()
      .catch((error: unknown) => {
        logError("No snapshot could be taken", error);
        const advice = damageAdvice(folder, error);
        if (advice) console.error(advice);
      })
      .finally(() => (current = undefined));
  }, SNAPSHOT_CHECK_MS).unref();
  return async () => {
    clearInterval(timer);
    await current;
  };
}

export async function claimFolder(folder: string): Promise<ClaimedDatabase> {
  requireRoom(folder);
  const lock = await tryLock(folder);
  if ("heldBy" in lock) {
    throw new CliError(
      `The data folder ${folder} is in use by another Classroom Hat (process ${lock.heldBy}). Stop that one, or set HAT_DATA_DIR to another folder.`,
    );
  }
  let pglite: PGlite | undefined;
  let stopSnapshots: (() => Promise<void>) | undefined;
  return {
    name: folder,
    async open() {
      pglite = await openFolder(folder).catch(async (error: unknown) => {
        if (!(error instanceof WillNotOpen)) throw error;
        await offerRestore(error);
        return openFolder(folder);
      });
      await upgrade(pglite, folder);
    },
    keepSafe() {
      const open = pglite;
      if (!open) return;
      lock.serve((question) => runErrand(JSON.parse(question) as Errand, open, folder));
      stopSnapshots = keepSnapshots(open, folder);
    },
    async close() {
      await stopSnapshots?.();
      await pglite?.close();
      lock.release();
    },
  };
}

/**
 * Only one process may open the data folder, so a running app is asked to do the errand. Otherwise it runs here.
 */
export async function errandInFolder(
  folder: string,
  errand: Errand,
  runHere = (pglite: PGlite): Promise<string> => runErrand(errand, pglite, folder),
): Promise<string> {
  if (!existsSync(clusterIn(folder)) && listSnapshots(folder).length === 0)
    throw new CliError(`There is no database in ${folder}. Check HAT_DATA_DIR, or set DATABASE_URL.`);
  const lock = await tryLock(folder);
  if ("heldBy" in lock) return lock.ask(JSON.stringify(errand));
  let pglite: PGlite | undefined;
  try {
    pglite = await openFolder(folder);
    // A backup skips the migration, so that it can be made before an upgrade or after one that failed.
    if (errand.task !== "backup") await upgrade(pglite, folder);
    return await runHere(pglite);
  } finally {
    await pglite?.close();
    lock.release();
  }
}
