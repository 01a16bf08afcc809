import { AsyncLocalStorage } from "node:async_hooks";
import type { Prisma, PrismaClient } from "./generated/client";

type Transaction = Prisma.TransactionClient;

/** `client` is cleared when the work ends, because a timer that the work started may outlive the transaction. */
interface Scope {
  client?: PrismaClient;
}

// On `globalThis`, because Next loads this module more than once in a process.
const shared = globalThis as { classroomHatScopes?: AsyncLocalStorage<Scope> };
const scopes = (shared.classroomHatScopes ??= new AsyncLocalStorage<Scope>());

/** Prisma's own nested transactions need savepoints from the adapter, and PGlite's adapter has none. */
async function inSavepoint<T>(tx: Transaction, work: (tx: Transaction) => Promise<T>): Promise<T> {
  await tx.$executeRaw`SAVEPOINT step`;
  try {
    const result = await work(tx);
    await tx.$executeRaw`RELEASE SAVEPOINT step`;
    return result;
  } catch (error) {
    // A lost connection has rolled back already, and the first error says more than this one.
    await tx.$executeRaw`ROLLBACK TO SAVEPOINT step`.catch(() => {});
    throw error;
  }
}

/**
 * Wraps a transaction as a Prisma client. Its nested transactions run one at a time, since they share a connection.
 */
function asClient(tx: Transaction): PrismaClient {
  let last: Promise<unknown> = Promise.resolve();
  const $transaction = <T>(work: (tx: Transaction) => Promise<T>): Promise<T> => {
    const result = last.then(() => inSavepoint(tx, work));
    last = result.catch(() => {});
    return result;
  };
  return new Proxy(tx as PrismaClient, {
    get: (target, name) => (name === "$transaction" ? $transaction : Reflect.get(target, name)),
  });
}

/** Until `work` ends, `db()` gives this transaction to all that it calls, so that their writes commit together. */
export async function sharingTransaction<T>(tx: Transaction, work: () => Promise<T>): Promise<T> {
  const scope: Scope = { client: asClient(tx) };
  try {
    // The work is awaited inside the scope, because a Prisma query starts only when it is awaited.
    return await scopes.run(scope, async () => await work());
  } finally {
    scope.client = undefined;
  }
}

export function sharedTransaction(): PrismaClient | undefined {
  return scopes.getStore()?.client;
}

/** Runs background work outside the request's transaction, so that it does not see uncommitted writes. */
export function outsideTransaction<T>(work: () => T): T {
  return scopes.run({}, work);
}
