// Small files of each binary format, written as their programs write them.
import { strToU8, zipSync } from "fflate";
import initSqlJs from "sql.js";

type Parts = Record<string, string | Uint8Array>;

export function zip(parts: Parts) {
  const entries = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === "string" ? strToU8(part) : part,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2020, 0) });
}

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Node encodes only Unicode, so a code page is found by decoding each of its characters. */
export function encode(text: string, encoding: string): Uint8Array {
  if (encoding === "utf-8" || encoding === "utf-16le") return Buffer.from(text, encoding);
  if (encoding === "utf-16be") return Buffer.from(text, "utf-16le").swap16();
  const codes = new Map<string, number[]>();
  const decoder = new TextDecoder(encoding);
  const learn = (...bytes: number[]) =>
    codes.set(decoder.decode(Uint8Array.from(bytes), { stream: true }) + decoder.decode(), bytes);
  for (let byte = 0; byte < 256; byte++) learn(byte);
  for (let pair = 0x8140; pair < 0xffff && [...text].some((it) => !codes.has(it)); pair++)
    learn(pair >> 8, pair & 255);
  return Uint8Array.from([...text].flatMap((letter) => codes.get(letter)!));
}

/** Text, or a cell's own XML from its attributes on. */
export type XlsxCell = string | { xml: string };

const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** Style 1 is a date, and style 2 pads to three digits. */
export function xlsxParts(sheets: Record<string, XlsxCell[][]>, strings: string[] = []): Parts {
  const shared = [...strings];
  const cell = (value: XlsxCell, place: string) => {
    if (value === "") return "";
    if (typeof value !== "string") return `<c r="${place}" ${value.xml}</c>`;
    return `<c r="${place}" t="s"><v>${shared.push(`<t>${escaped(value)}</t>`) - 1}</v></c>`;
  };
  const row = (cells: XlsxCell[], at: number) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${lettersOf(column)}${at + 1}`)).join("")}</row>`;
  const names = Object.keys(sheets);
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return {
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => link(`s${at}`, "worksheet", `worksheets/sheet${at}.xml`)).join("")}
      ${link("t", "sharedStrings", "sharedStrings.xml")}${link("y", "styles", "/xl/styles.xml")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${shared.map((item) => `<si>${item}</si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
  };
}

export const xlsx = (...content: Parameters<typeof xlsxParts>) => zip(xlsxParts(...content));

export const odsCell = (text: string, attributes = "") =>
  `<table:table-cell ${attributes}>${text && `<text:p>${text}</text:p>`}</table:table-cell>`;

export const odsRow = (cells: string[], attributes = "") =>
  `<table:table-row ${attributes}>${cells.join("")}</table:table-row>`;

export function odsParts(rows: string[]): Parts {
  return {
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<office:document-content><office:body><office:spreadsheet><table:table table:name="Words">${rows.join("")}</table:table></office:spreadsheet></office:body></office:document-content>`,
  };
}

export const paragraph = (text: string) =>
  `<w:p><w:r><w:t>${escaped(text).replaceAll("\t", "</w:t><w:tab/><w:t>")}</w:t></w:r></w:p>`;

/** A cell is its text, or its text and its properties. */
export function table(rows: (string | [string, string])[][]) {
  const cell = (value: string | [string, string]) => {
    const [text, properties = ""] = typeof value === "string" ? [value] : value;
    return `<w:tc><w:tcPr>${properties}</w:tcPr>${text.split("\n").map(paragraph).join("")}</w:tc>`;
  };
  return `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`;
}

export const docxParts = (...blocks: string[]): Parts => ({
  "word/document.xml": `<w:document><w:body>${blocks.join("")}</w:body></w:document>`,
});

/** A zstd frame whose blocks are stored as they are. */
function zstd(bytes: Uint8Array) {
  const size = 2 ** 17;
  const parts: Uint8Array[] = [Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38)];
  for (let at = 0; at < bytes.length; at += size) {
    const block = bytes.subarray(at, at + size);
    const header = (block.length << 3) | Number(at + size >= bytes.length);
    parts.push(Uint8Array.of(header, header >> 8, header >> 16), block);
  }
  return Buffer.concat(parts);
}

export interface Note {
  fields: string[];
  deck?: 1 | 2;
  isCloze?: boolean;
}

async function collection(notes: Note[], hasTables: boolean) {
  const database = new (await initSqlJs()).Database();
  database.run(
    "CREATE TABLE notes (id integer primary key, mid, flds); CREATE TABLE cards (nid, did); BEGIN",
  );
  for (const [id, { fields, deck = 1, isCloze }] of notes.entries()) {
    database.run("INSERT INTO notes VALUES (?, ?, ?)", [id, isCloze ? 2 : 1, fields.join("\x1f")]);
    // A card for each direction.
    database.run("INSERT INTO cards VALUES (?1, ?2), (?1, ?2)", [id, deck]);
  }
  if (hasTables) {
    database.run(`CREATE TABLE notetypes (id, name); CREATE TABLE decks (id, name);
      CREATE TABLE fields (ntid, ord, name text COLLATE nocase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
      CREATE UNIQUE INDEX names ON fields (name, ntid);
      INSERT INTO notetypes VALUES (1, 'Basic'), (2, 'Cloze');
      INSERT INTO decks VALUES (1, 'Course' || char(31) || 'Nature'), (2, 'Food');
      INSERT INTO fields VALUES (1, 0, 'Front'), (1, 1, 'Back'), (2, 0, 'Text'), (2, 1, 'Back Extra');
      PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')`);
  } else {
    const type = (name: string, ...fields: string[]) => ({ name, flds: fields.map((name) => ({ name })) });
    database.run("CREATE TABLE col (models, decks)");
    database.run("INSERT INTO col VALUES (?, ?)", [
      JSON.stringify({ 1: type("Basic", "Front", "Back"), 2: type("Cloze", "Text", "Back Extra") }),
      JSON.stringify({ 1: { name: "Course::Nature" }, 2: { name: "Food" } }),
    ]);
  }
  database.run("COMMIT");
  const bytes = database.export();
  database.close();
  return bytes;
}

export const ANKI_LAYOUTS = ["anki2", "anki21", "anki21b"] as const;

export async function apkgParts(layout: (typeof ANKI_LAYOUTS)[number], notes: Note[]): Promise<Parts> {
  const real = await collection(notes, layout === "anki21b");
  return {
    "collection.anki2": await collection(
      [{ fields: ["Please update to the latest Anki version", ""] }],
      false,
    ),
    [`collection.${layout}`]: layout === "anki21b" ? zstd(real) : real,
    media: "{}",
  };
}
