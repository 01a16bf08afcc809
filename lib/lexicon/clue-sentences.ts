import { remembered } from "@/lib/remembered";
import type { Clue } from "./concept";
import { lexiconLanguageOf, type LexiconLanguage } from "./languages";
import { clues, sentencesIn } from "./lexicon";

function sentenceKey(sentence: string): string {
  return sentence.toLowerCase().replace(/[\p{P}\s]/gu, "");
}

const idsBySentence = remembered(
  (language: LexiconLanguage) =>
    new Map([...sentencesIn(language)].map(([id, sentence]) => [sentenceKey(sentence), id])),
);

/**
 * A set stores its clues as text, so that a teacher can write their own and export them. This finds the lexicon's
 * clue for such a sentence, which gives it an icon and a meaning. It is undefined for a teacher's own.
 */
export function clueOf(sentence: string, languageTag: string): Clue | undefined {
  const language = lexiconLanguageOf(languageTag);
  const id = language && idsBySentence(language).get(sentenceKey(sentence));
  return id ? clues().get(id) : undefined;
}

/** A word's clues as they are printed. A teacher's own has no icon. */
export function withIcons(sentences: string[], languageTag: string): { text: string; icon?: string }[] {
  return sentences.map((text) => ({ text, icon: clueOf(text, languageTag)?.icon }));
}

/** Empty in a language that the lexicon lacks. */
export function sentenceOf({ id }: Pick<Clue, "id">, languageTag: string): string {
  const language = lexiconLanguageOf(languageTag);
  return (language && sentencesIn(language).get(id)) ?? "";
}
