import { createHash, randomUUID } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inTransaction, rowsOf, type SqlRunner } from "./sql";

/** The number that Prisma Migrate locks too, so the two never run at once. */
const MIGRATION_LOCK = 72707369;

const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY NOT NULL,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

export interface Migration {
  name: string;
  sql: string;
}

export function readMigrations(folder: string): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, "migration.sql"), "utf8") }));
}

/** Returns an empty list for a database that the app has never used. */
export async function appliedMigrations(runner: SqlRunner): Promise<string[]> {
  const history = await rowsOf(runner, `SELECT 1 WHERE to_regclass('"_prisma_migrations"') IS NOT NULL`);
  if (history.length === 0) return [];
  const rows = await rowsOf<{ name: string }>(
    runner,
    `SELECT migration_name AS name FROM "_prisma_migrations" WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`,
  );
  return rows.map(({ name }) => name).sort();
}

/**
 * Does what `prisma migrate deploy` does and keeps the same record, without the engine that Prisma would
 * have to download. All pending migrations apply together or not at all. Returns their names.
 */
export function migrate(runner: SqlRunner, migrations: Migration[]): Promise<string[]> {
  return inTransaction(runner, async () => {
    await runner.exec(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${HISTORY_TABLE}`);
    const applied = await appliedMigrations(runner);
    const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
    if (unknown)
      throw new Error(`a newer version has already changed it (${unknown}), so install that version`);

    const pending = migrations.filter(({ name }) => !applied.includes(name));
    for (const { name, sql } of pending) {
      await runner.exec(sql);
      await runner.query(
        `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
      );
    }
    return pending.map(({ name }) => name);
  });
}
