import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

const LONGEST_WAIT_MS = 15_000;
const RETRY_MS = 250;
/** How long the pool makes do with the connections that it has, before it asks the server for more again. */
const SHRUNK_MS = 5_000;

type Connected = (
  error: Error | undefined,
  client: pg.PoolClient | undefined,
  release: (error?: Error | boolean) => void,
) => void;

/**
 * Whether the server refused because it has too many connections. PgBouncer gives no code for that, only a message.
 */
function isAtLimit(error: unknown): boolean {
  const { code, message } = error as pg.DatabaseError;
  return code === "53300" || message.startsWith("no more connections allowed");
}

/**
 * A server may allow fewer connections than the pool would open, or other instances may hold them all. A plain
 * pool then fails the query at once. This one queues it for a connection that it has, or waits for a free one.
 */
export class WaitingPool extends pg.Pool {
  readonly #fullSize = this.options.max;
  #regrow: NodeJS.Timeout | undefined;

  // The pool's own `query` calls this with a callback.
  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Connected): void;
  override connect(callback?: Connected): Promise<pg.PoolClient> | undefined {
    const connecting = this.#connectInTurn();
    if (!callback) return connecting;
    connecting.then(
      (client) => callback(undefined, client, client.release),
      (error: Error) => callback(error, undefined, () => {}),
    );
    return undefined;
  }

  async #connectInTurn(): Promise<pg.PoolClient> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    for (;;) {
      try {
        return await super.connect();
      } catch (error) {
        if (!isAtLimit(error) || performance.now() >= deadline) throw error;
        this.#shrink();
        if (this.totalCount === 0) await sleep(RETRY_MS);
      }
    }
  }

  #shrink(): void {
    this.options.max = Math.max(1, this.totalCount);
    clearTimeout(this.#regrow);
    this.#regrow = setTimeout(() => (this.options.max = this.#fullSize), SHRUNK_MS).unref();
  }
}
