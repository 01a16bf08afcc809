import { giveAwayTest } from "@/lib/text/gives-away";
import { sentenceOf } from "./clue-sentences";
import type { Clue } from "./concept";
import { clues } from "./lexicon";

export interface ClueChoice extends Pick<Clue, "icon" | "kind"> {
  sentence: string;
  /** In the teacher's language. It is empty if that is the term's own. */
  meaning: string;
}

/** The sentences that a teacher can tick for a term: all but those that give it away. */
export function clueChoices(term: string, language: string, locale: string): ClueChoice[] {
  const givesAway = giveAwayTest(language);
  const choices = [...clues().values()].flatMap((clue): ClueChoice[] => {
    const [sentence, meaning] = [sentenceOf(clue, language), sentenceOf(clue, locale)];
    if (!sentence || givesAway(term, sentence)) return [];
    return [{ icon: clue.icon, kind: clue.kind, sentence, meaning: meaning === sentence ? "" : meaning }];
  });
  // Two clues may have the same sentence in one language.
  return [...new Map(choices.map((choice) => [choice.sentence, choice])).values()];
}
