// Adds what the lexicon knows to the words of a review. It runs on the server, so that a student's device gets no lexicon.
import { clueOf, sentenceOf } from "@/lib/lexicon/clue-sentences";
import type { Concept } from "@/lib/lexicon/concept";
import { fillingOf } from "@/lib/lexicon/fill";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { wordingsIn } from "@/lib/lexicon/lexicon";
import { matchList } from "@/lib/lexicon/matching/match-list";
import { missingFrom } from "@/lib/lexicon/missing-from";
import { textReader } from "@/lib/lexicon/prose/text-reader";
import { gapIn } from "./gap";
import { baseLanguage, meaningOf, repeatsTerm } from "./meaning";
import type { StudyClue, StudyWord } from "./study-word";

/** A word as the database has it. */
export type StoredWord = Omit<StudyWord, "clues"> & { clues: string[]; partOfSpeech: string };

/** Each word is matched alone, so that its sense does not change with the other words of a round. */
function conceptOf(word: StoredWord): Concept | undefined {
  const isRepeat =
    baseLanguage(word.language) === baseLanguage(word.translationLanguage) &&
    repeatsTerm(word, word.translation, word.translationLanguage);
  return matchList([isRepeat ? { ...word, translation: "" } : word], word)[0]?.concept;
}

/** A word that the teacher gave a meaning is left as they wrote it. */
function filledIfBare(word: StoredWord, concept: Concept): StoredWord {
  if (meaningOf({ ...word, own: "", clues: [] })) return word;
  const definition = baseLanguage(word.language) === "en" ? concept.definition : word.definition;
  return { ...word, ...missingFrom(word, fillingOf(concept, word.term, word)), definition };
}

function homeMeaning(word: StoredWord, concept: Concept | undefined, homeLanguage: string): string {
  const base = baseLanguage(homeLanguage);
  if (base === baseLanguage(word.language)) return "";
  // The teacher's translation fits their lesson better than the lexicon's.
  if (base === baseLanguage(word.translationLanguage) && word.translation) return "";
  const language = lexiconLanguageOf(homeLanguage);
  return (concept && language && wordingsIn(language).get(concept.id)?.term) ?? "";
}

function studyClue(text: string, word: StoredWord, homeLanguage: string | null): StudyClue {
  const clue = clueOf(text, word.language);
  if (!clue) return { text };
  const meaning = [homeLanguage ?? "", word.translationLanguage]
    .filter((language) => baseLanguage(language) !== baseLanguage(word.language))
    .map((language) => ({ text: sentenceOf(clue, language), language }))
    .find((it) => it.text);
  return { text, icon: clue.icon, meaning };
}

/** The lexicon knows more endings than a student's device does. A form that it does not know may be an alternative. */
function formInExample({ example, term, language, alternatives }: StoredWord): string | undefined {
  if (!example) return undefined;
  const known = lexiconLanguageOf(language);
  const inflected = known && textReader(known).formIn(example, term);
  return inflected ?? alternatives.find((it) => gapIn(example, { term: it, language })?.answer === it);
}

export function studyWordOf(stored: StoredWord, homeLanguage: string | null): StudyWord {
  const concept = conceptOf(stored);
  const word = concept ? filledIfBare(stored, concept) : stored;
  return {
    ...word,
    inExample: formInExample(word),
    conceptId: concept?.id,
    clues: word.clues.map((text) => studyClue(text, word, homeLanguage)),
    home: homeLanguage
      ? { language: homeLanguage, meaning: homeMeaning(word, concept, homeLanguage) }
      : undefined,
  };
}
