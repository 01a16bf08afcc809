import { groupedBy } from "@/lib/grouped-by";
import { clueOf } from "../clue-sentences";
import { levelRank, type Concept } from "../concept";
import { lexiconLanguageOf } from "../languages";
import { candidatesOf, type Candidates, type ListedWord } from "./match-word";

export interface ListLanguages {
  language: string;
  /** Empty when the list has no translations. */
  translationLanguage: string;
}

export interface Match {
  /** Undefined if the lexicon lacks the word, or if the teacher must choose among `senses`. */
  concept: Concept | undefined;
  /** The rest of the list chose the concept, and the word alone would not have. */
  isGuess: boolean;
  /** Every concept that the word may mean, the likeliest first. */
  senses: Concept[];
}

/** What the words with only one sense say about their list. */
interface ListContext {
  /** The topics that many of a word's neighbours belong to, and then those of the whole list. */
  themes: Set<string>[];
  isForBeginners: boolean;
}

const THEME = { fewestWords: 3, share: 0.25 };
const BEGINNERS = { fewestWords: 10, share: 0.8 };

/** Lists often run topic by topic, so the words on either side say more than the whole list does. */
const NEIGHBOURS = 4;

function themesOf(certain: Concept[]): Set<string> {
  const byTopic = groupedBy(
    certain.flatMap(({ topics }) => topics),
    (topic) => topic,
  );
  const enough = Math.max(THEME.fewestWords, certain.length * THEME.share);
  return new Set([...byTopic].filter(([, { length }]) => length >= enough).map(([topic]) => topic));
}

function isForBeginners(certain: Concept[]): boolean {
  const easy = certain.filter(({ level }) => level !== "B1").length;
  return easy >= Math.max(BEGINNERS.fewestWords, certain.length * BEGINNERS.share);
}

function onlyOne(concepts: Concept[]): Concept | undefined {
  return concepts.length === 1 ? concepts[0] : undefined;
}

function easiestFirst(concepts: Concept[]): Concept[] {
  return concepts.toSorted((a, b) => levelRank(a.level) - levelRank(b.level));
}

/** The sense from which the word's clues were filled in. */
function chosenBefore({ clues = [] }: ListedWord, senses: Concept[], language: string): Concept | undefined {
  const ids = clues.flatMap((sentence) => clueOf(sentence, language)?.id ?? []);
  if (ids.length < 2) return undefined;
  return onlyOne(senses.filter((concept) => ids.every((id) => concept.clues.includes(id))));
}

function guessFromList({ evidence, best }: Candidates, context: ListContext): Concept | undefined {
  const onTheme =
    context.themes
      .map((themes) => best.filter(({ topics }) => topics.some((topic) => themes.has(topic))))
      .find(({ length }) => length > 0) ?? [];
  // Each of these senses is right for both the term and its translation, so any of them will do.
  if (evidence === "agreed") return easiestFirst(onTheme.length > 0 ? onTheme : best)[0];
  if (onTheme.length > 0) return onlyOne(onTheme);
  return context.isForBeginners ? onlyOne(best.filter(({ level }) => level === "A1")) : undefined;
}

/** Finds each word's concept. No match is better than a wrong one, so a doubtful word gets only `senses`. */
export function matchList(words: readonly ListedWord[], languages: ListLanguages): Match[] {
  const known = {
    language: lexiconLanguageOf(languages.language),
    translationLanguage: lexiconLanguageOf(languages.translationLanguage),
  };
  const found = words.map((word) => ({ word, candidates: candidatesOf(word, known) }));
  const certainAmong = (some: typeof found): Concept[] =>
    some.flatMap((it) => onlyOne(it.candidates.best) ?? []);
  const whole = certainAmong(found);
  const list = { themes: themesOf(whole), isForBeginners: isForBeginners(whole) };
  const contextAt = (index: number): ListContext => {
    const neighbours = certainAmong(found.slice(Math.max(index - NEIGHBOURS, 0), index + NEIGHBOURS + 1));
    return { ...list, themes: [themesOf(neighbours), list.themes] };
  };
  return found.map(({ word, candidates }, index) => {
    const senses = [...easiestFirst(candidates.best), ...candidates.others];
    const certain = chosenBefore(word, senses, languages.language) ?? onlyOne(candidates.best);
    const concept = certain ?? guessFromList(candidates, contextAt(index));
    return { concept, isGuess: concept !== certain, senses };
  });
}
