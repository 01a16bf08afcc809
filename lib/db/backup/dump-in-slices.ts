// The embedded database has one connection, so a backup in one transaction would stop every game for seconds. A cursor
// WITH HOLD copies its table into a temporary file at commit, which is ten times quicker, and can be read at leisure.
import { randomUUID } from "node:crypto";
import { types, type PGlite, type Transaction } from "@electric-sql/pglite";
import { giveWay } from "@/lib/slices";
import { hasRoom } from "../disk-room";
import { quoted, rowsOf } from "../sql";
import { writeArchive } from "./archive";
import { PLAIN_TEXT, type TableColumn } from "./catalogue";
import { contentsOf, dump, rowsAtOnce, textOf, type Contents } from "./dump";

/** The disk must hold the cursors' copies, and the backup itself, which is smaller than they are. */
const COPIES_ON_DISK = 1.5;
const PAGES_AT_ONCE = 128;

/**
 * Reads every page once, in slices. A page's first reading is several times slower than the next, since it comes from
 * the disk and Postgres may have to note in it which rows are committed.
 */
async function readAhead(pglite: PGlite): Promise<void> {
  const tables = await rowsOf<{ name: string; pages: number }>(
    pglite,
    `SELECT part::regclass::text AS name, (pg_relation_size(part) / current_setting('block_size')::int)::int AS pages
      FROM pg_class, unnest(ARRAY[oid, reltoastrelid]) part
      WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND part <> 0`,
  );
  for (const { name, pages } of tables) {
    for (let page = 0; page < pages; page += PAGES_AT_ONCE) {
      await giveWay();
      await pglite.exec(
        `SELECT count(*) FROM ${name} WHERE ctid >= '(${page},0)' AND ctid < '(${page + PAGES_AT_ONCE},0)'`,
      );
    }
  }
}

/** Declares a cursor for each table, and returns their names by table. */
async function holdTables(transaction: Transaction, { tables }: Contents): Promise<Map<string, string>> {
  // Each cursor may keep this much in memory.
  await transaction.exec("SET LOCAL work_mem = '256kB'");
  const cursors = new Map<string, string>();
  for (const [table, columns] of tables) {
    const [cursor, names] = [quoted(randomUUID()), columns.map(({ name }) => quoted(name))];
    await transaction.exec(
      `DECLARE ${cursor} NO SCROLL CURSOR WITH HOLD FOR SELECT ${names.join()} FROM ${quoted(table)}`,
    );
    cursors.set(table, cursor);
  }
  return cursors;
}

async function* rowsIn(pglite: PGlite, cursor: string, columns: TableColumn[]): AsyncGenerator<string[]> {
  // Each value stays in Postgres's own text. Only a boolean is sent otherwise than `dump` writes it.
  const parsers = {
    ...Object.fromEntries(columns.map(({ typeId }) => [typeId, String])),
    [types.BOOL]: (value: string) => String(value === "t"),
  };
  const size = rowsAtOnce(columns);
  for (let fetched = size; fetched === size;) {
    await giveWay();
    // Statements that are sent together share a transaction, so the settings hold for the fetch.
    const results = await pglite.exec(`${PLAIN_TEXT}; FETCH ${size} FROM ${cursor}`, {
      rowMode: "array",
      parsers,
    });
    const rows = results.at(-1)?.rows ?? [];
    fetched = rows.length;
    yield rows.map((row) => JSON.stringify(row));
  }
}

async function bytesOfTables(pglite: PGlite): Promise<number> {
  const [found] = await rowsOf<{ bytes: number }>(
    pglite,
    `SELECT coalesce(sum(pg_table_size(oid)), 0)::float AS bytes FROM pg_class
      WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'`,
  );
  return found?.bytes ?? 0;
}

/** Backs up the embedded database in `folder` as it was at one moment, while the app goes on using it. */
export async function dumpInSlices(pglite: PGlite, folder: string, file: string): Promise<void> {
  // On a disk that is nearly full, a backup that holds up games is better than none.
  if (!hasRoom(folder, COPIES_ON_DISK * (await bytesOfTables(pglite))))
    return pglite.transaction((tx) => dump(tx, file));
  await readAhead(pglite);
  await giveWay();
  const { contents, cursors } = await pglite.transaction(async (tx) => {
    const contents = await contentsOf(tx);
    return { contents, cursors: await holdTables(tx, contents) };
  });
  try {
    await writeArchive(
      file,
      textOf(contents, (table, columns) => rowsIn(pglite, cursors.get(table) ?? "", columns)),
    );
  } finally {
    for (const cursor of cursors.values()) await pglite.exec(`CLOSE ${cursor}`);
  }
}
