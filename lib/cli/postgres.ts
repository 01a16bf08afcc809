import type { EventEmitter } from "node:events";
import { serverAddress } from "@/lib/db/server-address";
import type { SqlRunner } from "@/lib/db/sql";
import { WaitingPool } from "@/lib/db/waiting-pool";
import { applyMigrations, type ClaimedDatabase } from "./claimed-database";
import { CliError, causeOf } from "./cli-error";

const CONNECT_TIMEOUT_MS = 10_000;
/** Node's codes for a certificate from an issuer that it does not know. */
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

/** Names the server for messages, leaving out its password. */
export function serverName(url: string): string {
  const { host, pathname } = new URL(url);
  return `Postgres at ${host}${pathname}`;
}

/** Runs `use` on a single connection, which bypasses the pooler if `DIRECT_URL` is set. */
export async function withServer<T>(
  databaseUrl: string,
  directUrl: string | undefined,
  use: (runner: SqlRunner) => Promise<T>,
): Promise<T> {
  const [setting, url] = directUrl ? ["DIRECT_URL", directUrl] : ["DATABASE_URL", databaseUrl];
  const pool = new WaitingPool({
    ...serverAddress(url),
    max: 1,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  const client = await pool.connect().catch((error: unknown) => {
    const isUntrusted = UNTRUSTED.test(String((error as NodeJS.ErrnoException).code));
    const advice = isUntrusted ? "Put the certificate of its issuer in DATABASE_CA" : `Check ${setting}`;
    throw new CliError(`Cannot reach ${serverName(url)}: ${causeOf(error)}. ${advice}.`);
  });
  // These errors can be ignored, because the current or next query reports a lost connection.
  for (const emitter of [client, pool] as EventEmitter[]) emitter.on("error", () => {});
  try {
    return await use({ exec: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) });
  } finally {
    client.release();
    await pool.end();
  }
}

export async function claimServer(url: string, directUrl: string | undefined): Promise<ClaimedDatabase> {
  await withServer(url, undefined, async () => {});
  return {
    name: serverName(url),
    open: () => withServer(url, directUrl, applyMigrations),
    close: async () => {},
  };
}
