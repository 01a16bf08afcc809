export const STARTER_LANGUAGES = ["en", "es", "fr", "de", "ru"] as const;
export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];

export function starterLanguageOf(tag: unknown): StarterLanguage | undefined {
  return STARTER_LANGUAGES.find((language) => language === String(tag).split("-")[0]);
}

export interface LanguagePair {
  language: StarterLanguage;
  /** Empty for no translations. */
  translationLanguage: StarterLanguage | "";
}

/**
 * A word in one language. `related` and `alternatives` are lists with commas. A term whose article hides or
 * belies its gender ends in `(m.)`, `(f.)` or `(pl.)`.
 */
export type StarterWording = readonly [
  term: string,
  definition: string,
  related: string,
  alternatives?: string,
];

/** Each word holds all its languages together, so that terms and translations cannot get out of step. */
export interface StarterWord extends Record<StarterLanguage, StarterWording> {
  /** The emoji is empty if none fits. It must be no newer than Emoji 12, the last that Windows 10 can show. */
  emoji: string;
  /** Marks an abstract or scientific word. */
  isHard?: true;
  drawable?: false;
  showable?: false;
}

/** The words, definitions and clues of every topic are model-written. */
export interface StarterTopic {
  title: Record<StarterLanguage, string>;
  words: StarterWord[];
}
