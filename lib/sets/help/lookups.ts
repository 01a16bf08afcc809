import type { ListedWord } from "@/lib/lexicon/matching/match-word";
import { LIMITS } from "@/lib/limits";
import type { EntryDraft } from "../entry";

/** This many words fit in one request, even if each is as long as `lookupOf` allows and takes three bytes a letter. */
export const LOOKUP_WORDS = 1_000;
const LOOKUP_CLUES = 5;
const SHORT_TEXT = 100;

export type Lookup = ListedWord & { clues: string[] };

/** The parts of a word by which the lexicon finds its sense. */
export function lookupOf({ term, translation, partOfSpeech = "", clues = [] }: EntryDraft): Lookup {
  return {
    term: term.slice(0, LIMITS.termLength),
    translation: translation.slice(0, LIMITS.termLength),
    partOfSpeech: partOfSpeech.slice(0, SHORT_TEXT),
    clues: clues.slice(0, LOOKUP_CLUES).map((clue) => clue.slice(0, SHORT_TEXT)),
  };
}

/** An answer is kept under this key, so it is never used for a word that has been edited since it was asked for. */
export function lookupKey({ term, translation, partOfSpeech, clues }: Lookup): string {
  return [term, translation, partOfSpeech, ...clues].join("\n");
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
