import type { Breaks } from "@/lib/text/breaks";
import type { Level } from "@/lib/text/level";

/** A word as a student studies it. Empty text means "not given". */
export interface StudyWord {
  id: string;
  language: string;
  term: string;
  translationLanguage: string;
  translation: string;
  /** The student's own translation. */
  own: string;
  definition: string;
  reading: string;
  example: string;
  alternatives: string[];
  related: string[];
  emoji: string;
  pictureId: string | null;
  level: Level;
  breaks?: Breaks;
}

export function hasPicture({ emoji, pictureId }: Pick<StudyWord, "emoji" | "pictureId">): boolean {
  return Boolean(emoji || pictureId);
}
