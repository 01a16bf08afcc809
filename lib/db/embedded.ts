import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";

/** Where in a data folder the embedded database lies. */
export function clusterIn(folder: string): string {
  return join(folder, "postgres");
}

/**
 * Makes a database under another name, so that work that is cut short leaves no half of one in use. Returns
 * its path. The caller has locked the folder.
 */
export async function draftCluster(
  folder: string,
  fill?: (pglite: PGlite) => Promise<void>,
): Promise<string> {
  const draft = join(folder, "postgres-new");
  const remove = (): void => rmSync(draft, { recursive: true, force: true });
  remove();
  const pglite = await PGlite.create(draft);
  try {
    await fill?.(pglite);
  } catch (error) {
    await pglite.close().finally(remove);
    throw error;
  }
  await pglite.close();
  return draft;
}

/** Opens the embedded database in a data folder that the caller has locked, and makes it if there is none. */
export async function openEmbedded(folder: string): Promise<PGlite> {
  const cluster = clusterIn(folder);
  if (!existsSync(cluster)) renameSync(await draftCluster(folder), cluster);
  // PGlite would take the folder for an empty one, and make a new database over what is left.
  if (!existsSync(join(cluster, "PG_VERSION"))) throw new Error("its file PG_VERSION is missing");
  return PGlite.create(cluster);
}
