/** One connection, to PGlite or to a server. */
export interface SqlRunner {
  exec(sql: string): Promise<unknown>;
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export async function rowsOf<Row>(runner: SqlRunner, sql: string, values?: unknown[]): Promise<Row[]> {
  return (await runner.query(sql, values)).rows as Row[];
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Nothing else may use the connection meanwhile, or its statements would join the transaction. */
export async function inTransaction<T>(runner: SqlRunner, work: () => Promise<T>): Promise<T> {
  await runner.exec("BEGIN");
  try {
    const result = await work();
    await runner.exec("COMMIT");
    return result;
  } catch (error) {
    // A lost connection has rolled back already, and the first error says more than this one.
    await runner.exec("ROLLBACK").catch(() => {});
    throw error;
  }
}
