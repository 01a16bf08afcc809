import writeExcelFile, { type Cell } from "write-excel-file/node";
import type { EntryFields } from "../entry";
import { FIELDS, HEADERS, cellOf } from "./columns";

const WIDEST_COLUMN = 60;

/**
 * In a workbook `_x0041_` stands for "A". That spelling is needed for the underscore of a word that only looks
 * like one, and for the characters that the writer would drop.
 */
function escaped(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|[\ufdd0-\ufdef\ufffd-\uffff]/gi,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

/** The text format keeps `=x` and `007` as they are even after the teacher edits the cell. */
function textCell(text: string): Cell {
  return { type: String, format: "@", value: escaped(text) };
}

export async function toXlsx(entries: EntryFields[]): Promise<Uint8Array<ArrayBuffer>> {
  const header = FIELDS.map((field): Cell => ({ value: HEADERS[field], fontWeight: "bold" }));
  const rows = entries.map((entry) => FIELDS.map((field) => textCell(cellOf(entry, field))));
  const columns = FIELDS.map((field) => {
    const longest = Math.max(HEADERS[field].length, ...entries.map((entry) => cellOf(entry, field).length));
    return { width: Math.min(longest + 2, WIDEST_COLUMN) };
  });
  return new Uint8Array(await writeExcelFile([header, ...rows], { columns, stickyRowsCount: 1 }).toBuffer());
}
