export const LEVELS = ["simple", "hard", "phrase"] as const;
export type Level = (typeof LEVELS)[number];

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
  emoji: string;
  level: Level;
  drawable: boolean;
  showable: boolean;
}

/** A word on its way into a set. A field that is missing leaves the set's own value alone. */
export type EntryDraft = Pick<EntryFields, "term" | "translation"> & Partial<EntryFields>;
