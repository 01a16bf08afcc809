import { remembered } from "@/lib/remembered";
import { giveAwayTest } from "@/lib/text/gives-away";
import type { Concept } from "./concept";
import type { LexiconLanguage } from "./languages";
import { sentencesIn, wordingsIn } from "./lexicon";

/** What a child can say about a concept, as text in one language. */
export interface Help {
  clues: string[];
  related: string[];
}

const giveAwayTestIn = remembered((language: LexiconLanguage) => giveAwayTest(language));

/**
 * Leaves out each clue and related word that would give the term away in this language, as "der Zahn" does for
 * "der Zahnarzt". `term` is the list's own, which may be a synonym of the lexicon's.
 */
export function helpFor(concept: Concept, language: LexiconLanguage, term: string): Help {
  const givesAway = giveAwayTestIn(language);
  const clues = concept.clues.flatMap((id) => sentencesIn(language).get(id) ?? []);
  const related = concept.related.flatMap((id) => wordingsIn(language).get(id)?.term ?? []);
  return {
    clues: clues.filter((clue) => !givesAway(term, clue)),
    related: [...new Set(related)].filter((word) => !givesAway(term, word) && !givesAway(word, term)),
  };
}
