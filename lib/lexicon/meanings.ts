import { groupedBy } from "@/lib/grouped-by";
import { lexiconLanguageOf } from "./languages";
import { wordingsIn } from "./lexicon";
import { matchList, type ListLanguages } from "./matching/match-list";
import type { ListedWord } from "./matching/match-word";

/**
 * Each word's meaning in another language, such as a student's home language. It is empty where the sense is not
 * known. The words may come from several sets.
 */
export function meaningsIn(languageTag: string, words: readonly (ListedWord & ListLanguages)[]): string[] {
  const language = lexiconLanguageOf(languageTag);
  if (!language) return words.map(() => "");
  const lists = groupedBy(words, (word) => `${word.language} ${word.translationLanguage}`);
  const meanings = new Map<ListedWord, string | undefined>();
  for (const list of lists.values()) {
    const [first] = list;
    if (!first || lexiconLanguageOf(first.language) === language) continue;
    const matches = matchList(list, first);
    list.forEach((word, index) => {
      const concept = matches[index]?.concept;
      meanings.set(word, concept && wordingsIn(language).get(concept.id)?.term);
    });
  }
  return words.map((word) => meanings.get(word) ?? "");
}
