import type { Level } from "@/lib/text/level";

/** Everything that a set says about one word. Empty text means "not given". */
export interface EntryFields {
  term: string;
  translation: string;
  definition: string;
  reading: string;
  partOfSpeech: string;
  example: string;
  alternatives: string[];
  related: string[];
  /** Whole sentences in the term's language that describe it, from general to telling. */
  clues: string[];
  emoji: string;
  level: Level;
  drawable: boolean;
  showable: boolean;
}

/** A word on its way into a set. A field that is missing leaves the set's own value alone. */
export type EntryDraft = Pick<EntryFields, "term" | "translation"> & Partial<EntryFields>;

/** A row of a set. */
export interface Entry extends EntryFields {
  id: string;
  pictureId: string | null;
}

export const BLANK_ENTRY: Omit<Entry, "id"> = {
  term: "",
  translation: "",
  definition: "",
  reading: "",
  partOfSpeech: "",
  example: "",
  alternatives: [],
  related: [],
  clues: [],
  emoji: "",
  pictureId: null,
  level: "simple",
  drawable: true,
  showable: true,
};

export type EntryField = keyof typeof BLANK_ENTRY;
export const ENTRY_FIELDS = Object.keys(BLANK_ENTRY) as EntryField[];

export function isSameValue(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

export function isSameEntry(a: Omit<Entry, "id">, b: Omit<Entry, "id">): boolean {
  return a === b || ENTRY_FIELDS.every((field) => isSameValue(a[field], b[field]));
}
