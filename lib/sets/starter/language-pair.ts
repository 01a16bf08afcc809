import type { LexiconLanguage } from "@/lib/lexicon/languages";

export interface LanguagePair {
  language: LexiconLanguage;
  /** Empty for no translations. */
  translationLanguage: LexiconLanguage | "";
}
