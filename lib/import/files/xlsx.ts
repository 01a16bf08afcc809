import { MOST_COLUMNS, type Conversion, type Row, type Sheet } from "../sheet";
import { checkRowCount } from "../unreadable";
import { fillMerges, gridSheet, type Merge } from "./grid";
import { numberText, readFormats, type NumberFormat } from "./xlsx-formats";
import { attribute, walkXml, type Attributes } from "./xml";
import type { Zip } from "./zip";

/** Japanese Excel stores a hidden reading beside each word, which must not join the cell's text. */
const HIDDEN_READING = ["rPh"];

interface Workbook {
  strings: string[];
  formats: NumberFormat[];
  is1904: boolean;
}

function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

async function readStrings(zip: Zip, part: string): Promise<string[]> {
  const strings: string[] = [];
  let text = "";
  let isText = false;
  await walkXml(zip, part, {
    skip: HIDDEN_READING,
    open: (name) => (isText = name === "t"),
    text: (more) => (text += isText ? more : ""),
    close(name) {
      isText = false;
      if (name !== "si") return;
      strings.push(unescaped(text));
      text = "";
    },
  });
  return strings;
}

/** 0 for `A1`, 27 for `AB1`. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? "";
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellOf(value: string, { t: type, s: style }: Attributes, book: Workbook): [string, Conversion?] {
  if (type === "s") return [book.strings[Number(value)] ?? ""];
  if (type === "b") return [value === "1" ? "TRUE" : "FALSE", "boolean"];
  if (type === "e") return [value, "error"];
  if (type === "d") return [value.replace(/T00:00.*/, ""), "date"];
  if (type === "str" || type === "inlineStr" || !Number.isFinite(Number(value))) return [unescaped(value)];
  return numberText(Number(value), book.formats[Number(style ?? 0)], book.is1904);
}

async function readRows(zip: Zip, part: string, book: Workbook): Promise<Row[]> {
  const rows: Row[] = [];
  const merges: Merge[] = [];
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let value = "";
  let formula = "";
  let within = "";
  await walkXml(zip, part, {
    skip: [...HIDDEN_READING, "extLst"],
    open(name, attributes) {
      within = name;
      if (name === "row") {
        row = { number: Number(attributes.r) || row.number + 1, cells: [] };
        column = -1;
      } else if (name === "c") {
        cell = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        [value, formula] = ["", ""];
      } else if (name === "mergeCell") {
        const [first = 0, last = 0] = attributes.ref?.match(/\d+/g)?.map(Number) ?? [];
        if (last > first) merges.push({ column: columnOf(attributes.ref ?? ""), first, last });
      }
    },
    text(more) {
      if (within === "v" || within === "t") value += more;
      else if (within === "f") formula += more;
    },
    close(name) {
      within = "";
      // Some programs save a formula without its result. Such a cell is shown as the formula and flagged as an
      // error.
      if (name === "c" && value === "" && formula && cell.t !== "str")
        [value, cell] = [`=${formula}`, { t: "e" }];
      if (name === "c" && value !== "" && column >= MOST_COLUMNS) row.isCut = true;
      else if (name === "c" && value !== "" && column >= 0) {
        const [text, conversion] = cellOf(value, cell, book);
        if (text) row.cells[column] = text;
        if (conversion) (row.conversions ??= {})[column] = conversion;
      } else if (name === "row" && (row.cells.length > 0 || row.isCut)) checkRowCount(rows.push(row));
    },
  });
  fillMerges(rows, merges);
  return rows;
}

/** Reads cell by cell, in order to stop at the row limit and to learn which cells the spreadsheet converted. */
export async function readXlsx(zip: Zip): Promise<Sheet[]> {
  const parts: { id?: string; type: string; path: string }[] = [];
  await walkXml(zip, "xl/_rels/workbook.xml.rels", {
    open(_, { Id: id, Type: type = "", Target: target = "" }) {
      const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
      parts.push({
        id,
        type,
        path: zip.names.find((name) => name.toLowerCase() === path.toLowerCase()) ?? path,
      });
    },
  });
  const listed: Attributes[] = [];
  let is1904 = false;
  await walkXml(zip, "xl/workbook.xml", {
    open(name, attributes) {
      if (name === "sheet") listed.push(attributes);
      if (name === "workbookPr") is1904 ||= ["1", "true"].includes(attributes.date1904 ?? "");
    },
  });
  const [strings, styles] = ["/sharedStrings", "/styles"].map(
    (kind) => parts.find(({ type, path }) => type.endsWith(kind) && zip.has(path))?.path,
  );
  const book: Workbook = {
    strings: strings ? await readStrings(zip, strings) : [],
    formats: styles ? await readFormats(zip, styles) : [],
    is1904,
  };
  const sheets: Sheet[] = [];
  let rowCount = 0;
  for (const entry of listed) {
    const part = parts.find(({ id }) => id === attribute(entry, "id"));
    if (!part?.type.endsWith("/worksheet")) continue;
    const rows = await readRows(zip, part.path, book);
    checkRowCount((rowCount += rows.length));
    sheets.push({ ...gridSheet(entry.name ?? "", rows), isHidden: /hidden/i.test(entry.state ?? "") });
  }
  return sheets;
}
