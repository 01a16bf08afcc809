import { DETAILS, DETAIL_HEADERS, HEADERS } from "@/lib/import/columns/own-export";
import type { ExportedDetails } from "@/lib/import/sheet";
import { joinList } from "@/lib/text/list-cell";
import type { EntryFields } from "../entry";

export const FIELDS = Object.keys(HEADERS) as (keyof EntryFields)[];

export function cellOf(entry: EntryFields, field: keyof EntryFields): string {
  const value = entry[field];
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : joinList(value);
}

/** A spreadsheet's cell. A date is written with its UTC date and time. */
export type Value = string | number | Date | null;

/**
 * Returns the header and a row for each entry. Every row repeats the set's details, so deleting a row loses none.
 */
export function exportRows(entries: EntryFields[], details?: ExportedDetails): string[][] {
  const shared = details ? DETAILS.map((detail) => details[detail] ?? "") : [];
  // Clues come last, so that a program written for the first release finds every column in its place.
  const leading = FIELDS.filter((field) => field !== "clues");
  return [
    [
      ...leading.map((field) => HEADERS[field]),
      ...(details ? Object.values(DETAIL_HEADERS) : []),
      HEADERS.clues,
    ],
    ...entries.map((entry) => [
      ...leading.map((field) => cellOf(entry, field)),
      ...shared,
      cellOf(entry, "clues"),
    ]),
  ];
}
