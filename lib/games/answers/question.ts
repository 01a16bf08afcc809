// What each student is asked about the word in play.
import { shuffled } from "@/lib/engine/chance";
import type { OpenWord } from "@/lib/engine/private-answers";
import type { Question } from "@/lib/engine/protocol/answers";
import { allTurns, isAppExplaining, type State } from "@/lib/engine/state";
import { supportOf } from "@/lib/engine/support";
import type { Room } from "../seats/room";
import { appClues } from "./app-clues";
import { pictureKey } from "./pictures";
import { vocabularyOf, type Vocabulary } from "./vocabulary";

const CHOICES = 4;
/** With fewer pictures than this, a lucky tap is too likely, so words are offered if there are more of them. */
const FEWEST_PICTURES = 3;

/** One showing of a word. */
export type AskedWord = Omit<OpenWord, "ms">;
type Words = Pick<Room, "wordsIn" | "ownSupports">;

interface Choices {
  kind: "word" | "picture";
  slips: number[];
}

/** The word and the first few of `others` that can be told from it and from each other. */
function distinctFrom({ words, synonymsOf }: Vocabulary, slip: number, others: number[]): number[] {
  const pictureOf = (it: number): string => (words[it] ? pictureKey(words[it]) : "");
  const isAlike = (a: number, b: number): boolean =>
    a === b ||
    synonymsOf(a).includes(b) ||
    synonymsOf(b).includes(a) ||
    (pictureOf(a) !== "" && pictureOf(a) === pictureOf(b));
  const chosen = [slip];
  for (const other of others) {
    if (chosen.length === CHOICES) break;
    if (!chosen.some((it) => isAlike(it, other))) chosen.push(other);
  }
  return chosen;
}

/** Everyone gets the same choices, since comparing two lists would show which word is on both. */
function makeChoices({ wordsIn }: Words, state: State, { turn, showing, slip }: AskedWord): Choices {
  const vocabulary = vocabularyOf(wordsIn);
  const { words } = vocabulary;
  const sameLanguage = words.flatMap((it, other) => (it.language === words[slip]?.language ? other : []));
  const others = shuffled(sameLanguage, state.seed, `choices ${showing}`, turn);
  const hasPicture = (it: number): boolean => !!words[it] && pictureKey(words[it]) !== "";
  const played = allTurns(state)[turn];
  // Whoever is told that it means "dog" needs no language to tap the dog.
  const isMeaningTold =
    played && isAppExplaining(played) && appClues(wordsIn(""), slip).some(({ kind }) => kind === "meaning");
  const terms = distinctFrom(vocabulary, slip, others);
  const pictures =
    hasPicture(slip) && !isMeaningTold ? distinctFrom(vocabulary, slip, others.filter(hasPicture)) : [];
  return pictures.length >= Math.min(FEWEST_PICTURES, terms.length)
    ? { kind: "picture", slips: pictures }
    : { kind: "word", slips: terms };
}

// A state is never changed in place, so a whole class can share the choices that were made for it.
const made = new WeakMap<State, Map<string, Choices>>();

/** A student's choices, in an order of their own. It is undefined for one who types, as all do if no other word fits. */
export function choicesFor(room: Words, state: State, word: AskedWord, player: number): Choices | undefined {
  if ((room.ownSupports[player] ?? supportOf(state)) !== "help") return undefined;
  const key = `${word.turn} ${word.showing}`;
  const known = made.get(state) ?? new Map<string, Choices>();
  const { kind, slips } = known.get(key) ?? makeChoices(room, state, word);
  made.set(state, known.set(key, { kind, slips }));
  return slips.length > 1 ? { kind, slips: shuffled(slips, state.seed, `order ${key}`, player) } : undefined;
}

export function questionFor(room: Words, state: State, word: AskedWord, player: number): Question {
  const { words, lettersIn } = vocabularyOf(room.wordsIn);
  const about = { turn: word.turn, showing: word.showing, language: words[word.slip]?.language ?? "" };
  const choices = choicesFor(room, state, word, player);
  if (!choices) return { ...about, kind: "typed", letters: lettersIn(about.language) };
  const offered = choices.slips.flatMap((slip) => words[slip] ?? []);
  if (choices.kind === "word") return { ...about, kind: "word", choices: offered.map(({ term }) => term) };
  const pictures = offered.map(({ emoji, pictureUrl }) => ({ emoji: pictureUrl ? "" : emoji, pictureUrl }));
  return { ...about, kind: "picture", choices: pictures };
}
