import writeExcelFile, { type Cell } from "write-excel-file/node";
import type { EntryFields } from "../entry";
import { FIELDS, HEADERS, cellOf } from "./columns";

const WIDEST_COLUMN = 60;

/** The text format keeps `=x` and `007` as they are even after the teacher edits the cell. */
function textCell(text: string): Cell {
  // In a workbook `_x0041_` stands for "A", unless its first underscore is itself written in that way.
  return { type: String, format: "@", value: text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") };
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
