import { mkdirSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { shareAdapter } from "@/lib/db/adapter";
import { lockFolder } from "@/lib/db/folder-lock";
import { migrate, readMigrations, type SqlRunner } from "@/lib/db/migrate";
import { CliError, causeOf } from "./cli-error";
import { PACKAGE_ROOT } from "./package";
import type { Settings } from "./settings";

const CONNECT_TIMEOUT_MS = 10_000;

/** A database that is known to be ours and within reach, but not yet open. */
export interface ClaimedDatabase {
  /** Where the data is, without any password. */
  name: string;
  /** Migrates it and makes it the app's database. */
  open(): Promise<void>;
  close(): Promise<void>;
}

/** Quick, so that a mistake is reported before a long build rather than after it. */
export function claimDatabase(settings: Settings): Promise<ClaimedDatabase> {
  return settings.databaseUrl
    ? claimServer(settings.databaseUrl, settings.directUrl)
    : claimFolder(settings.dataDir);
}

async function applyMigrations(runner: SqlRunner): Promise<void> {
  try {
    const applied = await migrate(runner, readMigrations(join(PACKAGE_ROOT, "prisma", "migrations")));
    if (applied.length > 0) console.error(`Updating the database . done (${applied.join(", ")})`);
  } catch (error) {
    throw new CliError(`The database could not be updated: ${causeOf(error)}.`);
  }
}

function serverName(url: string): string {
  const { host, pathname } = new URL(url);
  return `Postgres at ${host}${pathname}`;
}

async function withServer(
  setting: string,
  url: string,
  use?: (client: pg.Client) => Promise<void>,
): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  try {
    await client.connect();
  } catch (error) {
    throw new CliError(`Cannot reach ${serverName(url)}: ${causeOf(error)}. Check ${setting}.`);
  }
  try {
    await use?.(client);
  } finally {
    await client.end();
  }
}

async function claimServer(url: string, directUrl: string | undefined): Promise<ClaimedDatabase> {
  await withServer("DATABASE_URL", url);
  return {
    name: serverName(url),
    open: () =>
      withServer(directUrl ? "DIRECT_URL" : "DATABASE_URL", directUrl ?? url, (client) =>
        applyMigrations({
          exec: (sql) => client.query(sql),
          query: (sql, values) => client.query(sql, values),
        }),
      ),
    close: async () => {},
  };
}

async function claimFolder(folder: string): Promise<ClaimedDatabase> {
  let lock: Awaited<ReturnType<typeof lockFolder>>;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = await lockFolder(folder);
  } catch (error) {
    throw new CliError(
      `Cannot keep data in ${folder}: ${causeOf(error)}. Set HAT_DATA_DIR to another folder.`,
    );
  }
  if ("heldBy" in lock) {
    throw new CliError(
      `The data folder ${folder} is in use by another Classroom Hat (process ${lock.heldBy}). Stop that one, or set HAT_DATA_DIR to another folder.`,
    );
  }
  const { release } = lock;
  let closeEmbedded: (() => Promise<void>) | undefined;
  return {
    name: folder,
    async open() {
      const { openEmbedded } = await import("@/lib/db/embedded");
      const { pglite, adapter } = await openEmbedded(folder).catch((error: unknown) => {
        throw new CliError(`The database in ${folder} will not open: ${causeOf(error)}.`);
      });
      closeEmbedded = () => pglite.close();
      await applyMigrations(pglite);
      shareAdapter(adapter);
    },
    async close() {
      await closeEmbedded?.();
      release();
    },
  };
}
