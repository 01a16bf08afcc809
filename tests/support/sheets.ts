import { BLANK_ENTRY, type Entry } from "@/lib/sets/entry";
import type { Sheet } from "@/lib/sets/editor/changes";

/** `"Hund=dog"` is a row whose id is its term. */
export function sheetOf(...rows: string[]): Sheet {
  return {
    details: { title: "Tiere", topic: "", language: "de", translationLanguage: "en", cefr: null },
    entries: rows.map((row) => {
      const [term = "", translation = ""] = row.split("=");
      return { ...BLANK_ENTRY, id: term, term, translation };
    }),
  };
}

export function withRow(sheet: Sheet, row: number, fields: Partial<Entry>): Sheet {
  return { ...sheet, entries: sheet.entries.with(row, { ...sheet.entries[row]!, ...fields }) };
}

export function pairs({ entries }: Pick<Sheet, "entries">): string[] {
  return entries.map(({ term, translation }) => `${term}=${translation}`);
}
