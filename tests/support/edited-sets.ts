import { BLANK_ENTRY, type Entry } from "@/lib/sets/entry";
import type { EditedSet } from "@/lib/sets/editor/changes";

/** `"Hund=dog"` is a row whose id is its term. */
export function editedSetOf(...rows: string[]): EditedSet {
  return {
    details: { title: "Tiere", topic: "", language: "de", translationLanguage: "en", cefr: null },
    entries: rows.map((row) => {
      const [term = "", translation = ""] = row.split("=");
      return { ...BLANK_ENTRY, id: term, term, translation };
    }),
  };
}

export function withRow(editedSet: EditedSet, row: number, fields: Partial<Entry>): EditedSet {
  return { ...editedSet, entries: editedSet.entries.with(row, { ...editedSet.entries[row]!, ...fields }) };
}

export function pairs({ entries }: Pick<EditedSet, "entries">): string[] {
  return entries.map(({ term, translation }) => `${term}=${translation}`);
}
