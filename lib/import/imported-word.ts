import type { Level } from "@/lib/text/level";

/** A word as a list gives it. A field that the list lacks is missing. */
export interface ImportedWord {
  term: string;
  translation: string;
  definition?: string;
  reading?: string;
  partOfSpeech?: string;
  example?: string;
  alternatives?: string[];
  related?: string[];
  clues?: string[];
  emoji?: string;
  level?: Level;
  drawable?: boolean;
  showable?: boolean;
  topic?: string;
}

/**
 * Two words with the same key are duplicates. Without a translation, the definition tells two meanings of a term
 * apart. Stored text holds no line break, so a line break can separate the fields.
 */
export function meaningKey({ term, translation, definition = "" }: ImportedWord): string {
  return `${term}\n${translation}\n${translation ? "" : definition}`;
}
