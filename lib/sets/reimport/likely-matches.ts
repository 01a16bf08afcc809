import { groupedBy } from "@/lib/grouped-by";
import { checkAnswer } from "@/lib/text/check-answer";
import { isTypo } from "@/lib/text/check-answer-slips";
import { searchKey } from "@/lib/text/search";
import type { Entry } from "../entry";
import { byPairInAnyCase, type Incoming } from "../match";
import type { KnownSet } from "./find-sets";

/** A word of the list that matches nothing in its set. The set is missing if it is yet to be made. */
export interface NewWord {
  draft: Incoming;
  set?: KnownSet;
}

/** An entry that no word of the list matches. */
export interface LeftEntry {
  entry: Entry;
  set: KnownSet;
}

export interface LikelyMatch {
  word: NewWord;
  left: LeftEntry;
  /** The match is taken unless the teacher refuses it. A doubtful one is taken only if they accept it. */
  isProbable: boolean;
}

/** Every new word is compared with every entry after each key press, so the number of comparisons is limited. */
const MOST_COMPARISONS = 20_000;
/**
 * When more entries than this share a term or translation, no match is offered, because it would be a blind guess.
 */
const MOST_CANDIDATES = 5;

/**
 * A respelling changes one word at most. "el profesor" and "la profesora" differ in two, so they are different
 * terms.
 */
function isRespelt(before: string, after: string, language: string): boolean {
  const [old, words] = [before.toLowerCase().split(" "), after.toLowerCase().split(" ")];
  const isOnePlace = old.length !== words.length || old.filter((word, at) => word !== words[at]).length <= 1;
  return isOnePlace && checkAnswer(before, after, language) !== "wrong";
}

/** Pairs new words with the entries that they may be: respelt, moved to another topic, or reworded. */
export function likelyMatches(
  newWords: readonly NewWord[],
  leftEntries: readonly LeftEntry[],
): LikelyMatch[] {
  const matches = new Map<NewWord, LikelyMatch>();
  const free = new Set(leftEntries);
  const pair = (
    isProbable: boolean,
    keyOf: (word: Incoming) => string,
    fits: (word: NewWord, left: LeftEntry) => boolean,
    mostCandidates = MOST_CANDIDATES,
  ): void => {
    const waiting = groupedBy(free, ({ entry }) => keyOf(entry));
    for (const word of newWords) {
      const key = matches.has(word) ? "" : keyOf(word.draft);
      const candidates = (key && waiting.get(key)) || [];
      if (candidates.length > mostCandidates) continue;
      const fitting = candidates.filter((left) => free.has(left) && fits(word, left));
      const left = fitting.find(({ set }) => set === word.set) ?? fitting[0];
      if (!left) continue;
      matches.set(word, { word, left, isProbable });
      free.delete(left);
    }
  };
  const byTranslation = ({ translation }: Incoming): string => translation.toLowerCase();
  const inOneSet = (word: NewWord, left: LeftEntry): boolean => word.set === left.set;

  pair(true, byPairInAnyCase, () => true);
  pair(true, byTranslation, ({ draft }, { entry, set }) => isRespelt(entry.term, draft.term, set.language));
  pair(
    false,
    ({ term }) => searchKey(term),
    () => true,
  );
  pair(false, byTranslation, inOneSet);
  // Without a translation to confirm it, a term that differs by one letter may be another word, so the match is
  // doubtful.
  pair(
    false,
    ({ translation }) => (translation ? "" : "untranslated"),
    (word, left) => inOneSet(word, left) && differsByTypo(word.draft.term, left.entry.term),
    MOST_COMPARISONS / newWords.length,
  );
  return newWords.flatMap((word) => matches.get(word) ?? []);
}

function differsByTypo(term: string, other: string): boolean {
  const [words, others] = [term.toLowerCase().split(" "), other.toLowerCase().split(" ")];
  const differing = words.flatMap((word, at) =>
    word === others[at] ? [] : [isTypo(word, others[at] ?? "")],
  );
  return words.length === others.length && differing.length === 1 && differing.every(Boolean);
}
