import { chance, shuffled } from "@/lib/engine/chance";
import { RESULTS, answersIn, checkAnswer, type Result } from "@/lib/text/check-answer";
import { giveAwayTest } from "@/lib/text/gives-away";
import { gapIn, type Gap } from "./gap";
import { LADDER } from "./ladder";
import { hasPicture, type StudyWord } from "./study-word";

const WRONG_OPTIONS = 3;
const FEWEST_CLUES = 2;
const MOST_CLUES = 4;

export type Question = { word: StudyWord } & (
  | { exercise: "flashcard" }
  | { exercise: "type" }
  /** `asks` says whether the options are terms or meanings. The prompt shows the other side of the word. */
  | { exercise: "choice" | "listen" | "picture"; asks: "term" | "meaning"; options: StudyWord[] }
  | { exercise: "gap"; gap: Gap }
  | { exercise: "clues"; clues: string[] }
);

export interface Material {
  /** Every word that the device has. */
  words: StudyWord[];
  picturesOnly: boolean;
  canSpeak: (language: string) => boolean;
  seed: string;
}

/** The text that stands for a word's meaning, if it has any. A definition has the word itself blanked out. */
export function meaningOf(word: StudyWord): string {
  return word.own || word.translation || (gapIn(word.definition, word)?.text ?? word.definition);
}

const pictureOf = ({ pictureId, emoji }: StudyWord): string => pictureId ?? emoji;

function meansTheSame(a: StudyWord, b: StudyWord): boolean {
  const [first, second] = [meaningOf(a), meaningOf(b)];
  if (!first || !second) return hasPicture(a) && pictureOf(a) === pictureOf(b);
  const language = a.translationLanguage;
  return (
    first === second ||
    answersIn(a.translation, language).some((it) => checkAnswer(it, b.translation, language) === "right")
  );
}

/** Picks options so that no two could both be right, and none stands out by having or lacking a text. */
function optionsFor(word: StudyWord, { words, picturesOnly, seed }: Material, counter: number): StudyWord[] {
  const byPicture = picturesOnly || !meaningOf(word);
  const options = [word];
  for (const other of shuffled(words, seed, "options", counter)) {
    if (options.length > WRONG_OPTIONS) break;
    const clashes = (it: StudyWord): boolean =>
      checkAnswer(it.term, other.term, word.language) === "right" ||
      meansTheSame(it, other) ||
      (byPicture && pictureOf(it) === pictureOf(other));
    const fits = other.language === word.language && (byPicture ? hasPicture(other) : meaningOf(other));
    if (fits && !options.some(clashes)) options.push(other);
  }
  return shuffled(options, seed, "order", counter);
}

/** The exercise of the word's rung, or the nearest one that the word and the device allow. */
export function questionFor(word: StudyWord, rung: number, material: Material, counter: number): Question {
  if (rung === 0) return { exercise: "flashcard", word };
  const hasMeaning = Boolean(meaningOf(word)) || hasPicture(word);
  const pick = (size: number): number => chance(material.seed, "exercise", counter, size);
  const withOptions = (exercise: "choice" | "listen" | "picture"): Question | undefined => {
    const options = hasMeaning ? optionsFor(word, material, counter) : [];
    const asks = exercise === "choice" && pick(2) === 0 ? "term" : "meaning";
    return options.length > 1 ? { exercise, word, asks, options } : undefined;
  };
  if (material.picturesOnly) return withOptions("picture") ?? { exercise: "flashcard", word };

  const givesAway = giveAwayTest(word.language);
  const clues = word.related.filter((clue) => !givesAway(word.term, clue)).slice(0, MOST_CLUES);
  const gap = gapIn(word.example, word);
  const possible: Partial<Record<(typeof LADDER)[number], Question>> = {
    choice: withOptions("choice"),
    listen: material.canSpeak(word.language) ? withOptions("listen") : undefined,
    type: hasMeaning ? { exercise: "type", word } : undefined,
    gap: gap && { exercise: "gap", word, gap },
    clues: clues.length >= FEWEST_CLUES ? { exercise: "clues", word, clues } : undefined,
  };
  // On the top rung, the hardest exercise alternates at random with the other typed ones.
  const aim = rung === LADDER.length - 1 ? rung - ([0, 0, 1, 2][pick(4)] ?? 0) : rung;
  const inOrder = [...LADDER.slice(aim), ...LADDER.slice(0, aim).reverse()];
  return inOrder.map((exercise) => possible[exercise]).find(Boolean) ?? { exercise: "flashcard", word };
}

/** The answers that are right for a typed question. The first is the one that was asked for. */
export function acceptedFor(question: Question, words: StudyWord[]): string[] {
  const { word } = question;
  if (question.exercise !== "gap") return formsOf(word, words);
  const { answer } = question.gap;
  return answer === word.term ? [answer, ...readingOf(word)] : [answer];
}

/** Few children can type Chinese characters, so their reading will do. */
function readingOf({ term, reading }: StudyWord): string[] {
  return /\p{sc=Han}/u.test(term) && reading ? [reading] : [];
}

function formsOf(word: StudyWord, words: StudyWord[]): string[] {
  const synonyms = words.filter(
    (it) => it.language === word.language && meaningOf(word) && meaningOf(it) === meaningOf(word),
  );
  return [word.term, ...word.alternatives, ...readingOf(word), ...synonyms.map(({ term }) => term)];
}

export function markTyped(typed: string, question: Question, words: StudyWord[]): Result {
  const { language, id } = question.word;
  const bestOf = (accepted: string[]): Result => {
    const results = accepted.map((expected) => checkAnswer(typed, expected, language));
    return RESULTS.find((result) => results.includes(result)) ?? "wrong";
  };
  const result = bestOf(acceptedFor(question, words));
  if (result === "right") return result;
  // In a gap, the right word in another form counts as almost right.
  const inAnyForm = question.exercise === "gap" ? bestOf(formsOf(question.word, words)) : result;
  if (inAnyForm === "right") return "almost";
  // Typing another word of the lesson is wrong, even if it looks like a typing mistake for this one.
  const others = words.filter((it) => it.id !== id && it.language === language);
  if (bestOf(others.map((it) => it.term)) === "right") return "wrong";
  return inAnyForm === "almost" ? inAnyForm : result;
}
