import { migrate } from "@/lib/db/migrate";
import type { SqlRunner } from "@/lib/db/sql";
import { CliError, causeOf } from "./cli-error";
import { packageMigrations } from "./package";

/** A database that has been locked or reached, but not yet migrated and opened. */
export interface ClaimedDatabase {
  /** Where the data is, without any password. */
  name: string;
  /** Migrates it and makes it the app's database. */
  open(): Promise<void>;
  /** Starts the embedded database's background work: taking snapshots and running errands for other commands. */
  keepSafe?(): void;
  close(): Promise<void>;
}

export async function applyMigrations(runner: SqlRunner): Promise<void> {
  try {
    const applied = await migrate(runner, packageMigrations());
    if (applied.length > 0) console.error("Updating the database . done");
  } catch (error) {
    throw new CliError(`The database could not be updated: ${causeOf(error)}.`);
  }
}
