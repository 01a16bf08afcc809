import type { Database } from "sql.js";
// This build holds its WebAssembly inside it, so neither the worker nor the command needs a second file.
import initSqlJs from "sql.js/dist/sql-wasm-inline.js";
import { withoutMarkup } from "../markup";
import { MOST_COLUMNS, cleanCell, type Sheet } from "../sheet";
import { Unreadable, checkRowCount } from "../unreadable";
import type { Zip } from "./zip";
import { unzstd } from "./zstd";

const FIELD_SEPARATOR = "\x1f";

type Names = Map<string, { name: string; fields: string[] }>;

function select(database: Database, query: string): string[][] {
  return (database.exec(query)[0]?.values ?? []).map((row) => row.map((value) => String(value ?? "")));
}

/** Before Anki 2.1.50, note types and decks were JSON in one row. */
function namesFromJson(database: Database, column: "models" | "decks"): Names {
  const json = select(database, `SELECT ${column} FROM col LIMIT 1`)[0]?.[0] || "{}";
  const all = JSON.parse(json) as Record<string, { name: unknown; flds?: { name: unknown }[] }>;
  return new Map(
    Object.entries(all).map(([id, { name, flds = [] }]) => [
      id,
      { name: String(name), fields: flds.map((field) => String(field.name)) },
    ]),
  );
}

function namesFromTable(database: Database, table: "notetypes" | "decks"): Names {
  const rows = select(database, `SELECT id, name FROM ${table}`);
  const names: Names = new Map(rows.map(([id = "", name = ""]) => [id, { name, fields: [] }]));
  if (table === "decks") return names;
  for (const [type = "", name = ""] of select(database, "SELECT ntid, name FROM fields ORDER BY ntid, ord")) {
    names.get(type)?.fields.push(name);
  }
  return names;
}

function sheetsOf(database: Database): Sheet[] {
  // Anki makes no views, and a query on a crafted view could run for ever.
  if (select(database, "SELECT 1 FROM sqlite_master WHERE type = 'view'").length > 0)
    throw new Unreadable("damaged");
  checkRowCount(Number(select(database, "SELECT count(*) FROM notes")[0]?.[0]), 0);
  const hasTables = select(database, "SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").length > 0;
  const types = hasTables ? namesFromTable(database, "notetypes") : namesFromJson(database, "models");
  const decks = hasTables ? namesFromTable(database, "decks") : namesFromJson(database, "decks");
  const cards = select(database, "SELECT nid, min(did) FROM cards GROUP BY nid");
  const deckOf = new Map(cards.map(([note, deck = ""]) => [note, decks.get(deck)?.name ?? ""]));
  const hasTopics = new Set(deckOf.values()).size > 1;

  const sheets = new Map<string, Sheet>();
  const notes = select(database, "SELECT id, mid, flds FROM notes ORDER BY id");
  for (const [index, [id, typeId = "", joined = ""]] of notes.entries()) {
    const all = joined.split(FIELD_SEPARATOR);
    const isCut = all.slice(MOST_COLUMNS).some(Boolean);
    const fields = all.slice(0, MOST_COLUMNS).map((field) => cleanCell(withoutMarkup(field)));
    const type = types.get(typeId);
    const names = fields.map((_, at) => cleanCell(type?.fields[at] ?? ""));
    const sheet = sheets.get(typeId) ?? {
      name: cleanCell(type?.name ?? ""),
      rows: [],
      columnNames: hasTopics ? [...names, "Deck"] : names,
    };
    sheets.set(typeId, sheet);
    const deck = cleanCell(deckOf.get(id)?.replaceAll(FIELD_SEPARATOR, "::").split("::").at(-1) ?? "");
    sheet.rows.push({ number: index + 1, cells: hasTopics ? [...fields, deck] : fields, isCut });
  }
  return [...sheets.values()];
}

/** A sheet for each note type, and a row for each note however many cards it makes. */
export async function readAnkiPackage(zip: Zip, collection: string): Promise<Sheet[]> {
  const stored = await zip.read(collection);
  const bytes = collection.endsWith("b") ? await unzstd(stored) : stored;
  // Bytes 18 and 19 may tell SQLite to look for a write-ahead log, which a package lacks. A 1 turns that off.
  bytes.fill(1, 18, 20);
  const database = new (await initSqlJs()).Database(bytes);
  try {
    // Anki sorts names by a collation of its own, without which SQLite will not open their tables.
    database.run(`PRAGMA writable_schema = ON;
      UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '') WHERE sql LIKE '%unicase%';
      PRAGMA writable_schema = RESET`);
    return sheetsOf(database);
  } finally {
    database.close();
  }
}
