import { giveAwayTest } from "@/lib/text/gives-away";
import { gapIn } from "./gap";
import { meaningOf } from "./meaning";
import { hasPicture, type StudyClue, type StudyWord } from "./study-word";

const FEWEST_CLUES = 2;
const MOST_CLUES = 4;

function withoutGiveAways(clues: StudyClue[], { term, language }: StudyWord): StudyClue[] {
  const givesAway = giveAwayTest(language);
  return clues.filter(({ text }) => !givesAway(term, text)).slice(0, MOST_CLUES);
}

/** The word's sentences that may be shown while it is being asked for. */
export function hintsOf(word: StudyWord): StudyClue[] {
  return withoutGiveAways(word.clues, word);
}

/** The sentences or else the related words, if there are enough of them to guess the word from. */
export function riddleOf(word: StudyWord): StudyClue[] {
  const related = word.related.map((text) => ({ text }));
  const choices = [hintsOf(word), withoutGiveAways(related, word)];
  return choices.find(({ length }) => length >= FEWEST_CLUES) ?? [];
}

/** Whether anything but the term itself can go on the back of the word's card. */
export function canBeAsked(word: StudyWord): boolean {
  if (hasPicture(word) || meaningOf(word) || hintsOf(word).length > 0) return true;
  return riddleOf(word).length > 0 || /\p{L}/u.test(gapIn(word.example, word)?.text ?? "");
}
