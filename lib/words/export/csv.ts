import Papa from "papaparse";
import type { EntryFields } from "../entry";
import { rowsOf, type Value } from "./columns";
import { guardFormula } from "./formula-guard";

/** Without it Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/;
const TRUTH_OR_ERROR = /^(true|false|verdadero|falso|vrai|faux|wahr|falsch|истина|ложь|#\S+)$/iu;

/** Whether a spreadsheet might make it a number, date or truth value: `007`, `1-2`, `5 May`, `true`. */
function isConvertible(text: string): boolean {
  if (TRUTH_OR_ERROR.test(text)) return true;
  return /\d/.test(text) && !PLAIN_NUMBER.test(text) && (text.match(/\p{L}+/gu) ?? []).length <= 1;
}

/** A tab in front does not show, keeps the cell as text, and is trimmed away on import. */
function asText(text: string): string {
  const guarded = guardFormula(text);
  return guarded === text && isConvertible(text) ? `\t${text}` : guarded;
}

/**
 * Excel splits at semicolons wherever the comma is the decimal sign. A `sep=` line would suit every region,
 * but makes Excel ignore the byte order mark.
 */
function separatorFor(region: string): string {
  return new Intl.NumberFormat(region).format(0.5).includes(",") ? ";" : ",";
}

/** `region` is the BCP 47 tag of the computer that will open the file. */
export function csvOf(rows: Value[][], region: string): string {
  const delimiter = separatorFor(region);
  const written = (value: Value): string => {
    if (value instanceof Date) return value.toISOString().slice(0, 19).replace("T", " ");
    if (typeof value === "number") return String(value).replace(".", delimiter === ";" ? "," : ".");
    return asText(value ?? "");
  };
  const table = Papa.unparse(
    rows.map((row) => row.map(written)),
    {
      delimiter,
      // LibreOffice splits at all three unless told otherwise.
      quotes: (cell: string) => /[\t,;]/.test(cell),
    },
  );
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

export function toCsv(entries: EntryFields[], region: string): string {
  return csvOf(rowsOf(entries), region);
}
