import { chance } from "@/lib/engine/chance";
import { RESULTS, checkAnswer, type Result } from "@/lib/text/check-answer";
import { hintsOf, riddleOf } from "./clues";
import { gapIn, type Gap } from "./gap";
import { LADDER } from "./ladder";
import { meaningOf, meaningsOf } from "./meaning";
import {
  ENOUGH_OPTIONS,
  distantTermOptions,
  meaningOptions,
  pictureOptions,
  termOptions,
  type Draw,
  type Option,
} from "./options";
import { hasPicture, type StudyClue, type StudyWord } from "./study-word";

interface Choice {
  /** Whether the options are terms, or meanings as text or pictures. The prompt shows the other side of the word. */
  asks: "term" | "meaning";
  options: Option[];
  /** If there are any, the prompt shows these in the place of the meaning. */
  clues?: StudyClue[];
}

export type Question = { word: StudyWord } & (
  | { exercise: "flashcard" }
  | { exercise: "type" }
  | ({ exercise: "choice" | "listen" | "picture" } & Choice)
  | { exercise: "gap"; gap: Gap }
  | { exercise: "clues"; clues: StudyClue[] }
);

export interface Material {
  /** Every word that the device has. */
  words: StudyWord[];
  picturesOnly: boolean;
  canSpeak: (language: string) => boolean;
  seed: string;
}

const isPlayable = ({ options }: Choice): boolean => options.length > 1;
const isFull = ({ options }: Choice): boolean => options.length >= ENOUGH_OPTIONS;

/** The ways to ask what a word means: one for each of its meanings, the best first, or else by its picture. */
function meaningChoices(word: StudyWord, draw: Draw): Choice[] {
  const lists = meaningsOf(word).map((meaning) => meaningOptions(word, meaning, draw));
  if (lists.length === 0 && hasPicture(word)) lists.push(pictureOptions(word, draw));
  return lists.map((options) => ({ asks: "meaning", options }));
}

/** Takes turns at random between the ways to ask that the word allows. */
function choiceFor(word: StudyWord, draw: Draw, pick: (size: number) => number): Choice | undefined {
  const hasMeaning = Boolean(meaningOf(word));
  const clues = riddleOf(word);
  // Related words are too vague for a first exercise, unless the word has nothing better.
  const byClues: Choice[] =
    clues.length > 0 && (!hasMeaning || hintsOf(word).length > 1)
      ? [{ asks: "term", options: distantTermOptions(word, draw), clues }]
      : [];
  const forTerm: Choice[] =
    hasMeaning || hasPicture(word)
      ? [{ asks: "term", options: (hasMeaning ? termOptions : distantTermOptions)(word, draw) }]
      : [];
  // Only the student's best meaning is offered, since `forTerm` can show it even if no other word has its like.
  const ways = [...forTerm, ...meaningChoices(word, draw).slice(0, 1), ...byClues].filter(isPlayable);
  const best = ways.some(isFull) ? ways.filter(isFull) : ways;
  return best.length > 0 ? best[pick(best.length)] : undefined;
}

/** The exercise of the word's rung, or the nearest one that the word and the device allow. */
export function questionFor(word: StudyWord, rung: number, material: Material, counter: number): Question {
  const flashcard: Question = { exercise: "flashcard", word };
  if (rung === 0) return flashcard;
  const pick = (size: number): number => chance(material.seed, "exercise", counter, size);
  const draw = { words: material.words, seed: material.seed, counter };
  if (material.picturesOnly) {
    const choice: Choice = { asks: "meaning", options: pictureOptions(word, draw) };
    return isPlayable(choice) ? { exercise: "picture", word, ...choice } : flashcard;
  }

  const choice = choiceFor(word, draw, pick);
  const heard = material.canSpeak(word.language) ? meaningChoices(word, draw).find(isPlayable) : undefined;
  const clues = riddleOf(word);
  const gap = gapIn(word.example, word);
  const possible: Partial<Record<(typeof LADDER)[number], Question>> = {
    choice: choice && { exercise: "choice", word, ...choice },
    listen: heard && { exercise: "listen", word, ...heard },
    // A picture alone will not do, because many are only associations, as a baguette is for a bakery.
    type: meaningOf(word) ? { exercise: "type", word } : undefined,
    gap: gap && /\p{L}/u.test(gap.text) ? { exercise: "gap", word, gap } : undefined,
    clues: clues.length > 0 ? { exercise: "clues", word, clues } : undefined,
  };
  // On the top rung, the hardest exercise alternates at random with the other typed ones.
  const aim = rung === LADDER.length - 1 ? rung - ([0, 0, 1, 2][pick(4)] ?? 0) : rung;
  const inOrder = [...LADDER.slice(aim), ...LADDER.slice(0, aim).reverse()];
  return inOrder.map((exercise) => possible[exercise]).find(Boolean) ?? flashcard;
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
  const meaning = meaningOf(word);
  const isSynonym = (other: StudyWord): boolean =>
    meaningsOf(other).some(({ text }) => text === meaning) ||
    Boolean(!meaning && word.conceptId && other.conceptId === word.conceptId);
  const synonyms = words.filter((it) => it.language === word.language && isSynonym(it));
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
