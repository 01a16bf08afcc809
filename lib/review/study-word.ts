import type { Breaks } from "@/lib/text/breaks";
import type { Level } from "@/lib/text/level";

/** A sentence or a related word. The lexicon's sentences have an icon, and a meaning for the student. */
export interface StudyClue {
  text: string;
  icon?: string;
  meaning?: { text: string; language: string };
}

/** A word as a student studies it. Empty text means "not given". */
export interface StudyWord {
  id: string;
  language: string;
  term: string;
  translationLanguage: string;
  translation: string;
  /** The student's own translation. */
  own: string;
  /** For a student with a home language. The meaning is empty if the lexicon lacks it, or the translation gives it. */
  home?: { language: string; meaning: string };
  /** The lexicon's concept, which synonyms share. */
  conceptId?: string;
  definition: string;
  reading: string;
  example: string;
  /** How the example has the term, if the server found it there in another form. */
  inExample?: string;
  alternatives: string[];
  related: string[];
  clues: StudyClue[];
  emoji: string;
  pictureId: string | null;
  /** Where a device that is not signed in gets the picture. */
  pictureUrl?: string;
  level: Level;
  breaks?: Breaks;
}

export function hasPicture({ emoji, pictureId }: Pick<StudyWord, "emoji" | "pictureId">): boolean {
  return Boolean(emoji || pictureId);
}
