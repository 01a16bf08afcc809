// Making a database takes PGlite seconds, and opening one a fraction of that. So tests start from a copy.
import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { clusterIn } from "../../lib/db/embedded";

const { version } = JSON.parse(readFileSync("node_modules/@electric-sql/pglite/package.json", "utf8"));
const KEPT = join("test-results", `empty-pglite-${version}`);
const archiveIn = (folder: string) => join(folder, "postgres.tar");

async function keepOne() {
  if (existsSync(KEPT)) return;
  const draft = `${KEPT}-${randomUUID()}`;
  mkdirSync(draft, { recursive: true });
  try {
    const pglite = await PGlite.create(clusterIn(draft));
    writeFileSync(archiveIn(draft), Buffer.from(await (await pglite.dumpDataDir("none")).arrayBuffer()));
    await pglite.close();
    renameSync(draft, KEPT);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Another stage may have been quicker.
    if (!existsSync(KEPT)) throw error;
  }
}

/** A database in memory, with no tables. */
export async function emptyPglite() {
  await keepOne();
  return PGlite.create({ loadDataDir: new Blob([readFileSync(archiveIn(KEPT))]) });
}

/** Puts a database with no tables into a data folder. */
export async function copyEmptyCluster(folder: string) {
  await keepOne();
  cpSync(clusterIn(KEPT), clusterIn(folder), { recursive: true });
}
