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

/** One meaning in every language, side by side, so that no pair of languages can slip out of line. */
export interface StarterWord extends Record<StarterLanguage, StarterWording> {
  /** Empty where none fits. Nothing newer than Emoji 12, the last that Windows 10 can show. */
  emoji: string;
  /** Abstract or scientific. */
  isHard?: true;
  drawable?: false;
  showable?: false;
}

/** The words, definitions and clues of every topic are model-written. */
export interface StarterTopic {
  title: Record<StarterLanguage, string>;
  words: StarterWord[];
}
