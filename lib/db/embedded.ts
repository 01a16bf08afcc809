import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";

/** Opens the embedded database in a data folder that the caller has locked. */
export async function openEmbedded(folder: string): Promise<{ pglite: PGlite; adapter: PrismaPGlite }> {
  const cluster = join(folder, "postgres");
  if (!existsSync(cluster)) {
    // Made under another name, so that a first start that is cut short leaves no half of a database.
    const draft = join(folder, "postgres-new");
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    renameSync(draft, cluster);
  }
  const pglite = await PGlite.create(cluster);
  return { pglite, adapter: new PrismaPGlite(pglite) };
}
