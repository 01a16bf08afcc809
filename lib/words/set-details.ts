export const CEFR_LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"] as const;

/** What a set says about itself. */
export interface SetDetails {
  title: string;
  topic: string;
  language: string;
  /** Empty when the set has no translations. */
  translationLanguage: string;
  cefr: string | null;
}

export function detailsOf({ title, topic, language, translationLanguage, cefr }: SetDetails): SetDetails {
  return { title, topic, language, translationLanguage, cefr };
}
