// Picks the options of a choice, so that no two could both be right and none stands out from the others.
import { shuffled } from "@/lib/engine/chance";
import { withoutArticle } from "@/lib/text/articles";
import { answersIn, checkAnswer } from "@/lib/text/check-answer";
import { baseLanguage, meaningsOf, type Meaning } from "./meaning";
import { hasPicture, type StudyWord } from "./study-word";

const OPTIONS = 4;
/** With fewer options than this, a choice is better asked in another way. */
export const ENOUGH_OPTIONS = 3;

export interface Option extends StudyWord {
  /** What the option's button says, where the options are meanings. */
  shown?: Meaning;
}

/** The words to draw from, and what decides the draw. */
export interface Draw {
  words: StudyWord[];
  seed: string;
  counter: number;
}

const pictureOf = ({ pictureId, emoji }: StudyWord): string => pictureId ?? emoji.replaceAll("\ufe0f", "");

/** Meanings of one kind look alike. A student's own translation is taken to be in their home language. */
function kindOf({ source, language }: Meaning, { home }: StudyWord): string {
  if (source === "definition") return source;
  return baseLanguage(source === "own" ? (home?.language ?? source) : language);
}

function overlap(first: Meaning, second: Meaning): boolean {
  if (first.text === second.text) return true;
  if (first.source === "definition" || second.source === "definition") return false;
  const language = first.language || second.language;
  return answersIn(first.text, language).some((it) => checkAnswer(it, second.text, language) === "right");
}

function areAlike(a: StudyWord, b: StudyWord): boolean {
  if (a.conceptId && a.conceptId === b.conceptId) return true;
  if (hasPicture(a) && pictureOf(a) === pictureOf(b)) return true;
  const spellings = ({ term, alternatives }: StudyWord): string[] => [term, ...alternatives];
  if (spellings(a).some((it) => spellings(b).some((other) => checkAnswer(it, other, a.language) === "right")))
    return true;
  const others = meaningsOf(b);
  return meaningsOf(a).some((it) =>
    others.some((other) => kindOf(it, a) === kindOf(other, b) && overlap(it, other)),
  );
}

/** The baguette that stands for a bakery would do for bread too, and so would many of the bakery's clues. */
function areNeighbours(a: StudyWord, b: StudyWord): boolean {
  const key = (text: string): string => withoutArticle(text, a.language).toLowerCase();
  const names = (one: StudyWord, other: StudyWord): boolean =>
    one.related.some((it) => key(it) === key(other.term));
  const shared = a.clues.filter(({ text }) => b.clues.some((it) => it.text === text));
  return names(a, b) || names(b, a) || shared.length > a.clues.length / 2;
}

/** `asOption` gives undefined for a word that does not suit. */
function drawOptions(
  answer: Option,
  { words, seed, counter }: Draw,
  asOption: (word: StudyWord) => Option | undefined,
): Option[] {
  const options = [answer];
  for (const word of shuffled(words, seed, "options", counter)) {
    if (options.length === OPTIONS) break;
    const option = word.language === answer.language ? asOption(word) : undefined;
    if (option && !options.some((it) => areAlike(it, option))) options.push(option);
  }
  return shuffled(options, seed, "order", counter);
}

/** Terms, for a prompt that gives the word's meaning. */
export function termOptions(word: StudyWord, draw: Draw): Option[] {
  return drawOptions(word, draw, (other) => other);
}

/** Terms, for a prompt that only hints at the word, with its picture or its clues. */
export function distantTermOptions(word: StudyWord, draw: Draw): Option[] {
  return drawOptions(word, draw, (other) => (areNeighbours(word, other) ? undefined : other));
}

export function pictureOptions(word: StudyWord, draw: Draw): Option[] {
  const withPictures = (words: StudyWord[]): Option[] =>
    drawOptions(word, { ...draw, words }, (other) => (hasPicture(other) ? other : undefined));
  const distant = withPictures(draw.words.filter((other) => !areNeighbours(word, other)));
  return distant.length > 1 ? distant : withPictures(draw.words);
}

/** Meanings that are all of the same kind as `shown`, which is one of the word's own. */
export function meaningOptions(word: StudyWord, shown: Meaning, draw: Draw): Option[] {
  return drawOptions({ ...word, shown }, draw, (other) => {
    const alike = meaningsOf(other).find((it) => kindOf(it, other) === kindOf(shown, word));
    return alike && { ...other, shown: alike };
  });
}
