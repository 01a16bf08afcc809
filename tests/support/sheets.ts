import { BLANK_ENTRY, type Entry } from "@/lib/sets/entry";
import type { EditedSet } from "@/lib/sets/editor/changes";

/** `"Hund=dog"` is a row whose id is its term. */
export function sheetOf(...rows: string[]): EditedSet {
  return {
    details: { title: "Tiere", topic: "", language: "de", translationLanguage: "en", cefr: null },
    entries: rows.map((row) => {
      const [term = "", translation = ""] = row.split("=");
      return { ...BLANK_ENTRY, id: term, term, translation };
    }),
  };
}

export function withRow(sheet: EditedSet, row: number, fields: Partial<Entry>): EditedSet {
  return { ...sheet, entries: sheet.entries.with(row, { ...sheet.entries[row]!, ...fields }) };
}

export function pairs({ entries }: Pick<EditedSet, "entries">): string[] {
  return entries.map(({ term, translation }) => `${term}=${translation}`);
}
