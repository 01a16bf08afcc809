import type { PGlite, QueryOptions, Results, Transaction } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { requireRoom } from "./disk-room";

const WRITE = /\b(INSERT INTO|UPDATE|DELETE FROM)\b/i;
/** A value is written to its table, to the table's indexes and to Postgres's log. */
const COPIES_OF_A_VALUE = 4;

function sizeOf(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return Buffer.byteLength(value);
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + sizeOf(item), 0) : 0;
}

/** The methods stay bound to the original, because PGlite keeps its state in private fields. */
function overriding<T extends object>(original: T, overrides: Partial<T>): T {
  return new Proxy(original, {
    get(target, name) {
      const value: unknown = Reflect.get(overrides, name) ?? Reflect.get(target, name);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/**
 * Prisma's adapter for the embedded database. When the disk is nearly full it refuses writes, but still allows
 * reads.
 */
export function embeddedAdapter(pglite: PGlite, folder: string): PrismaPGlite {
  const checkedQuery =
    (connection: PGlite | Transaction) =>
    async <Row>(sql: string, values?: unknown[], options?: QueryOptions): Promise<Results<Row>> => {
      if (WRITE.test(sql)) requireRoom(folder, COPIES_OF_A_VALUE * sizeOf(values));
      return connection.query<Row>(sql, values, options);
    };
  return new PrismaPGlite(
    overriding(pglite, {
      query: checkedQuery(pglite),
      transaction: (work) => pglite.transaction((tx) => work(overriding(tx, { query: checkedQuery(tx) }))),
    }),
  );
}
