import { openEmbedded } from "../../../lib/db/embedded";
import type { SqlRunner } from "../../../lib/db/sql";
import { connectTo } from "../../support/scratch-database";

/** Looks into the database that these settings name. An app on the embedded one must have stopped. */
export async function inDatabase<T>(
  settings: Record<string, string>,
  use: (database: SqlRunner) => Promise<T>,
) {
  const { DATABASE_URL, HAT_DATA_DIR } = settings;
  const database = await (DATABASE_URL ? connectTo(DATABASE_URL) : openEmbedded(HAT_DATA_DIR!));
  return use(database).finally(() => database.close());
}
