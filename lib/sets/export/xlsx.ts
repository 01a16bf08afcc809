import writeExcelFile, { type Cell } from "write-excel-file/node";
import type { ExportedDetails } from "@/lib/import/sheet";
import type { EntryFields } from "../entry";
import { exportRows, type Value } from "./columns";

const WIDEST_COLUMN = 60;
const DATE_FORMAT = "yyyy-mm-dd hh:mm:ss";
export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/**
 * Excel reads `_x0041_` as the character U+0041. Text that happens to look like that has its underscore escaped in
 * the same way, and so do the characters that the workbook library would drop.
 */
function escaped(text: string): string {
  return text.replace(
    /_(?=x[\da-f]{4}_)|[\ufdd0-\ufdef\ufffd-\uffff]/gi,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

function cellOf(value: Value): Cell {
  if (value instanceof Date) return { type: Date, format: DATE_FORMAT, value };
  // The text format keeps `=x` and `007` as they are even after the teacher edits the cell.
  return typeof value === "string" ? { type: String, format: "@", value: escaped(value) } : value;
}

function widthOf(rows: Value[][], column: number): number {
  const lengthOf = (value?: Value): number =>
    (value instanceof Date ? DATE_FORMAT : String(value ?? "")).length;
  const longest = rows.reduce((most, row) => Math.max(most, lengthOf(row[column])), 0);
  return Math.min(longest + 2, WIDEST_COLUMN);
}

/** The first row of each sheet is its header. */
export async function workbookOf(
  sheets: { name: string; rows: Value[][] }[],
): Promise<Uint8Array<ArrayBuffer>> {
  const written = sheets.map(({ name, rows }) => {
    const [header = [], ...body] = rows;
    return {
      sheet: name,
      data: [
        header.map((value): Cell => ({ value: String(value), fontWeight: "bold" })),
        ...body.map((row) => row.map(cellOf)),
      ],
      columns: header.map((_, column) => ({ width: widthOf(rows, column) })),
      stickyRowsCount: 1,
    };
  });
  return new Uint8Array(await writeExcelFile(written).toBuffer());
}

export function toXlsx(entries: EntryFields[], details?: ExportedDetails): Promise<Uint8Array<ArrayBuffer>> {
  return workbookOf([{ name: "Sheet1", rows: exportRows(entries, details) }]);
}
