// The build fails if code for the browser reaches this file, however indirectly.
import "server-only";
import { PrismaPg } from "@prisma/adapter-pg";
import { attachDatabasePool } from "@vercel/functions/db-connections";
import { Fault } from "@/lib/log";
import { sharedAdapter } from "./adapter";
import { PrismaClient, type Prisma } from "./generated/client";
import { serverAddress } from "./server-address";
import { sharedTransaction } from "./shared-transaction";
import { WaitingPool } from "./waiting-pool";

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 5_000;

/** Inside a transaction use only this handle: PGlite has one connection, so `db()` would wait for ever. */
export type Transaction = Prisma.TransactionClient;

// On `globalThis`, because Next loads this module more than once in a process. The launcher keeps its own:
// it loads another copy of Prisma, which would not know the app's `Prisma.sql` or `Prisma.DbNull`.
const shared = (process.env.HAT_BUNDLE === "launcher" ? {} : globalThis) as {
  classroomHatClient?: PrismaClient;
};

function serverAdapter(url: string): PrismaPg {
  const pool = new WaitingPool({
    ...serverAddress(url),
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // Without keep-alive probes, a query would wait for ever on a server that went away without closing the
    // connection.
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  });
  // Vercel then closes idle connections before it freezes an instance, which would otherwise hold them.
  if (process.env.VERCEL) attachDatabasePool(pool);
  return new PrismaPg(pool, { disposeExternalPool: true });
}

function createClient(): PrismaClient {
  const url = process.env.DATABASE_URL?.trim();
  // The launcher's choice comes first: Next reads .env files of its own, which may name another database.
  const adapter = sharedAdapter() ?? (url && serverAdapter(url));
  if (!adapter) {
    throw new Fault(
      "There is no database. Set DATABASE_URL, or use `npm start`, which opens the embedded one.",
    );
  }
  // On PGlite every transaction queues behind the others, so the default two seconds are too few.
  return new PrismaClient({ adapter, transactionOptions: { maxWait: 15_000, timeout: 30_000 } });
}

/** The one client, made on first use: a build imports this module and has no database. */
export function db(): PrismaClient {
  return sharedTransaction() ?? (shared.classroomHatClient ??= createClient());
}
