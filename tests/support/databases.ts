import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { quoted, rowsOf, type SqlRunner } from "../../lib/db/sql";

/** Every row of every table, read in another way than a backup reads them. */
export async function contentsOf(runner: SqlRunner) {
  const tables = await rowsOf<{ name: string }>(
    runner,
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  );
  const contents = {};
  for (const { name } of tables) {
    const rows = await rowsOf<{ row: string }>(
      runner,
      `SELECT to_jsonb(t)::text AS row FROM ${quoted(name)} t`,
    );
    contents[name] = rows.map(({ row }) => row).sort();
  }
  return contents;
}

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "hat-test-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
