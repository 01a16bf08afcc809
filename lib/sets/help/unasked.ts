import type { ListLanguages } from "@/lib/import/sheet";
import { offersFor } from "@/lib/lexicon/offers";
import { LOOKUP_WORDS, inBatches, lookupOf } from "./lookups";
import { hasNoHelp, planHelp, takenChanges, type PlanOptions, type WordToHelp } from "./plan";

/**
 * Gives bare words what "Fill in the help" would if the teacher changed nothing, so a word whose sense is in doubt stays
 * bare. Only empty fields are filled, and a word that has any help of its own is left as its teacher wanted it.
 */
export function withUnaskedHelp<Word extends WordToHelp>(
  words: readonly Word[],
  languages: ListLanguages,
  labelOf: PlanOptions["labelOf"] = String,
): Word[] {
  if (!words.some(hasNoHelp)) return [...words];
  const offers = inBatches(words.map(lookupOf), LOOKUP_WORDS).flatMap((it) => offersFor(it, languages, "en"));
  const takesTranslations = Boolean(languages.translationLanguage);
  const changes = takenChanges(planHelp(words, offers, { choices: {}, takesTranslations, labelOf }));
  return words.map((word, index) => (hasNoHelp(word) ? { ...word, ...changes.get(index) } : word));
}
