import type { EntryFields } from "../entry";

/** The header row of our CSV and xlsx files, in order. It is English in every language, so that a file travels. */
export const HEADERS: Record<keyof EntryFields, string> = {
  term: "Term",
  translation: "Translation",
  definition: "Definition",
  reading: "Reading",
  partOfSpeech: "Part of speech",
  example: "Example",
  alternatives: "Alternatives",
  related: "Related words",
  emoji: "Emoji",
  level: "Level",
  drawable: "Drawable",
  showable: "Showable",
};

export const FIELDS = Object.keys(HEADERS) as (keyof EntryFields)[];

/** Semicolons part the items, since an item may hold commas. An item's own `;` or `\` gets a `\` before it. */
function joinList(items: string[]): string {
  return items.map((item) => item.replace(/[\\;]/g, "\\$&")).join("; ");
}

/** Reads a list cell of one of our own files. */
export function splitList(cell: string): string[] {
  const items = cell.match(/(?:\\[\\;]|[^;])+/g) ?? [];
  return items.map((item) => item.replace(/\\([\\;])/g, "$1").trim()).filter(Boolean);
}

export function cellOf(entry: EntryFields, field: keyof EntryFields): string {
  const value = entry[field];
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : joinList(value);
}

/** A spreadsheet's cell. A date is written as its UTC fields read. */
export type Value = string | number | Date | null;

/** The header, and a row for each entry. */
export function rowsOf(entries: EntryFields[]): string[][] {
  return [Object.values(HEADERS), ...entries.map((entry) => FIELDS.map((field) => cellOf(entry, field)))];
}
