import { sharedAdapter } from "@/lib/db/adapter";
import { db } from "@/lib/db/client";
import { sql, type Sql } from "./scope";

/**
 * Left to its defaults, Postgres sorts a large report on disk, spends longer compiling a query than that saves,
 * and reads every class's attempts to find one's. The settings end with the transaction, so no pooler hands them on.
 */
const SETTINGS = sql`SELECT set_config('work_mem', '64MB', true), set_config('jit', 'off', true),
  set_config('random_page_cost', '1.1', true)`;

/**
 * The embedded database never gathers statistics, so it expects one row where there are thousands, and loops over them.
 * With loops turned off, a join reads a whole table. A subquery that runs for each row must therefore hold no join.
 */
const EMBEDDED_SETTINGS = sql`${SETTINGS}, set_config('enable_nestloop', 'off', true)`;

/** Runs a query over many attempts. */
export function aggregate<Row>(query: Sql): Promise<Row[]> {
  return db().$transaction(async (tx) => {
    await tx.$queryRaw(sharedAdapter() ? EMBEDDED_SETTINGS : SETTINGS);
    return tx.$queryRaw<Row[]>(query);
  });
}
