import type { Concept } from "./concept";
import { helpFor } from "./help";
import { lexiconLanguageOf } from "./languages";
import { wordingsIn } from "./lexicon";
import { matchList, type ListLanguages } from "./matching/match-list";
import { missingFrom } from "./missing-from";
import { readingOf } from "./readings";

/** The fields of a word that the lexicon can fill in. */
export interface Filling {
  translation?: string;
  emoji?: string;
  clues?: string[];
  related?: string[];
  reading?: string;
  partOfSpeech?: string;
}

export interface WordToFill extends Filling {
  term: string;
  translation: string;
}

/** All that the lexicon has for a term in the sense of `concept`. It has only a picture in a language that it lacks. */
export function fillingOf(concept: Concept, term: string, languages: ListLanguages): Filling {
  const language = lexiconLanguageOf(languages.language);
  const other = lexiconLanguageOf(languages.translationLanguage);
  const translation = other && other !== language ? wordingsIn(other).get(concept.id)?.term : undefined;
  const common = { translation, emoji: concept.emoji, partOfSpeech: concept.partOfSpeech };
  const wording = language && wordingsIn(language).get(concept.id);
  if (!wording) return common;
  return { ...common, ...helpFor(concept, language, term), reading: readingOf(term, wording, language) };
}

/** Fills in each word whose sense is known, and leaves the others as they are. */
export function fillWords<Word extends WordToFill>(words: readonly Word[], languages: ListLanguages): Word[] {
  const matches = matchList(words, languages);
  return words.map((word, index) => {
    const concept = matches[index]?.concept;
    return concept
      ? { ...word, ...missingFrom<Filling>(word, fillingOf(concept, word.term, languages)) }
      : word;
  });
}
