import { migrate, type Migration } from "../migrate";
import { inTransaction, quoted, type SqlRunner } from "../sql";
import { checkArchive, readBatches, type RowBatch } from "./archive";
import { PLAIN_TEXT, columnsByTable, foreignKeys, type TableColumn } from "./catalogue";

export interface Backup {
  file: string;
  madeAt: Date;
  /** The migrations that the database had when the backup was made. */
  migrations: Migration[];
  tables: string[];
}

/** Throws unless the file is whole, and this version can read it. */
export async function openBackup(file: string, known: Migration[]): Promise<Backup> {
  const { madeAt, migrations: names, tables } = await checkArchive(file);
  const unknown = names.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) throw new Error(`a newer version made it (${unknown}), so install that version`);
  return {
    file,
    madeAt: new Date(madeAt),
    migrations: known.filter(({ name }) => names.includes(name)),
    tables,
  };
}

async function insert(
  runner: SqlRunner,
  { table, columns, rows }: RowBatch,
  known: TableColumn[],
): Promise<void> {
  const values = columns.map((name, index) => {
    const column = known.find((it) => it.name === name);
    if (!column) throw new Error(`its table ${table} has a column ${name} that no migration makes`);
    return `(row->>${index})::${column.type}`;
  });
  await runner.query(
    `INSERT INTO ${quoted(table)} (${columns.map(quoted).join()}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join()} FROM jsonb_array_elements($1::text::jsonb) AS rows(row)`,
    [`[${rows.join()}]`],
  );
}

/**
 * Replaces a database's rows with a backup's, inside the caller's transaction. Both must have the same migrations.
 * Returns the backup's tables that were left out because they belong to another program.
 */
export async function replaceRows(transaction: SqlRunner, backup: Backup): Promise<string[]> {
  await transaction.exec(PLAIN_TEXT);
  const known = await columnsByTable(transaction);
  const tables = backup.tables.filter((table) => known.has(table));
  // Foreign keys are dropped so that tables can load in any order. Adding them back checks every row.
  const keys = await foreignKeys(transaction);
  for (const { table, name } of keys)
    await transaction.exec(`ALTER TABLE ${quoted(table)} DROP CONSTRAINT ${quoted(name)}`);
  await transaction.exec(`TRUNCATE ${tables.map(quoted).join()}`);
  for await (const batch of readBatches(backup.file)) {
    const columns = known.get(batch.table);
    if (columns) await insert(transaction, batch, columns);
  }
  for (const { table, name, rule } of keys)
    await transaction.exec(`ALTER TABLE ${quoted(table)} ADD CONSTRAINT ${quoted(name)} ${rule}`);
  for (const table of tables) {
    for (const { name, sequence } of known.get(table) ?? []) {
      if (sequence)
        await transaction.query(`SELECT setval($1, max(${quoted(name)})) FROM ${quoted(table)}`, [sequence]);
    }
    // The embedded database has no autovacuum, so the planner's statistics must be updated here.
    await transaction.exec(`ANALYZE ${quoted(table)}`);
  }
  return backup.tables.filter((table) => !known.has(table));
}

/** Fills an empty database as it was when the backup was made, and then upgrades it as a start would. */
export async function rebuild(runner: SqlRunner, backup: Backup, migrations: Migration[]): Promise<string[]> {
  await migrate(runner, backup.migrations);
  const leftOut = await inTransaction(runner, () => replaceRows(runner, backup));
  await migrate(runner, migrations);
  return leftOut;
}
