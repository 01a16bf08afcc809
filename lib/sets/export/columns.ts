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

/** A spreadsheet's cell. A date is written as its UTC fields read. */
export type Value = string | number | Date | null;

/** The header, and a row for each entry. Each row has the set's details, so that sorting or deleting loses none. */
export function exportRows(entries: EntryFields[], details?: ExportedDetails): string[][] {
  const shared = details ? DETAILS.map((detail) => details[detail] ?? "") : [];
  return [
    [...Object.values(HEADERS), ...(details ? Object.values(DETAIL_HEADERS) : [])],
    ...entries.map((entry) => [...FIELDS.map((field) => cellOf(entry, field)), ...shared]),
  ];
}
