import { appliedMigrations } from "../migrate";
import { quoted, rowsOf, type SqlRunner } from "../sql";
import {
  ARCHIVE_FORMAT,
  ARCHIVE_NAME,
  writeArchive,
  type EndMark,
  type ArchiveHeader,
  type Heading,
} from "./archive";
import { PLAIN_TEXT, columnsByTable } from "./catalogue";

const FETCH_ROWS = 500;
const FETCH_PICTURES = 20;

function line(value: ArchiveHeader | Heading | EndMark): string {
  return `${JSON.stringify(value)}\n`;
}

async function* textOf(runner: SqlRunner): AsyncGenerator<string> {
  await runner.exec(PLAIN_TEXT);
  const migrations = await appliedMigrations(runner);
  if (migrations.length === 0) throw new Error("the database holds no data of Classroom Hat");
  yield line({ archive: ARCHIVE_NAME, format: ARCHIVE_FORMAT, madeAt: new Date().toISOString(), migrations });
  let rowCount = 0;
  for (const [table, columns] of await columnsByTable(runner)) {
    yield line({ table, columns: columns.map(({ name }) => name) });
    const values = columns.map(({ name }) => `${quoted(name)}::text`).join();
    const size = columns.some(({ type }) => type === "bytea") ? FETCH_PICTURES : FETCH_ROWS;
    await runner.exec(
      `DECLARE dump NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}])::text AS row FROM ${quoted(table)}`,
    );
    for (let fetched = size; fetched === size; rowCount += fetched) {
      const rows = await rowsOf<{ row: string }>(runner, `FETCH ${size} FROM dump`);
      fetched = rows.length;
      yield rows.map(({ row }) => `${row}\n`).join("");
    }
    await runner.exec("CLOSE dump");
  }
  yield line({ rowCount });
}

/** Writes every table. The caller has begun a transaction in which no one else's writes appear. */
export function dump(transaction: SqlRunner, file: string): Promise<void> {
  return writeArchive(file, textOf(transaction));
}

/** Backs up a Postgres server as it was at one moment, without blocking games that are in play. */
export async function dumpOneMoment(transaction: SqlRunner, file: string): Promise<void> {
  await transaction.exec("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
  await dump(transaction, file);
}
