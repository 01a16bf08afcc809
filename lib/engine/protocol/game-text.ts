import type { Breaks } from "@/lib/text/breaks";
import type { Level } from "@/lib/text/level";
import { MASCOTS, type Mascot } from "../mascots";
import type { TurnRecord, View } from "../view-types";
import { revealed, type Help, type ShownHelp } from "./word-help";

/** A word as a view shows it. It carries no slip or list number. */
export interface ShownWord {
  term: string;
  language: string;
  translation: string;
  translationLanguage: string;
  definition: string;
  reading: string;
  related: string[];
  emoji: string;
  pictureUrl: string | null;
  level: Level;
  breaks?: Breaks;
}

/** Where to find a word on the printed list. */
export interface Listing {
  /** Empty unless the game has more than one list. */
  listName: string;
  number: number;
  level: Level;
}

export interface SlipText {
  word: ShownWord;
  listing: Listing;
  /** The place in `helps` of the word's own help. */
  help?: number;
  /** The place in `helps` of its list's stems for any word, which a room that must guess it may see. */
  listHelp?: number;
}

export interface MascotName {
  term: string;
  language: string;
  reading: string;
}

export interface ShownMascot extends MascotName {
  id: Mascot;
  emoji: string;
  /** It suits a class of adults. */
  isSober: boolean;
}

/** The words and names that the engine's slip and player numbers stand for. */
export interface GameText {
  /** By slip. */
  words: SlipText[];
  /** Many words have the same stems, which are therefore listed once. */
  helps?: Help[];
  mascots?: Partial<Record<Mascot, MascotName>>;
  /** By player. */
  names: string[];
}

export interface ShownView extends View<ShownWord, Listing, ShownMascot> {
  /** What to say about the word in play. It is null unless the support is help and the word is to be explained. */
  help: ShownHelp | null;
  /** The same for each word of a board. */
  boardHelp: (ShownHelp | null)[];
}

function slipOf({ words }: GameText, slip: number): SlipText {
  const found = words[slip];
  if (!found) throw new RangeError(`The game has no slip ${slip}`);
  return found;
}

export function wordOf(gameText: GameText, slip: number): ShownWord {
  return slipOf(gameText, slip).word;
}

export function recordWithText(record: TurnRecord<number>, gameText: GameText): TurnRecord<ShownWord> {
  const showings = record.showings.map((it) => ({
    ...it,
    word: it.word === null ? null : wordOf(gameText, it.word),
  }));
  return { ...record, showings };
}

function helpOf({ turn, support }: View, word: number | null, gameText: GameText): ShownHelp | null {
  if (support !== "help" || turn?.mode !== "explain") return null;
  const slip = word ?? turn.listing;
  if (slip === null) return null;
  const { help, listHelp } = slipOf(gameText, slip);
  const found = gameText.helps?.[(word === null ? listHelp : help) ?? -1];
  return found ? revealed(found, turn.hints) : null;
}

/** Guessers get the word bank, and the word in play is in it, so it holds nothing but terms. */
function bareWord({ term, language, translationLanguage, level }: ShownWord): ShownWord {
  const blank = { translation: "", definition: "", reading: "", related: [], emoji: "", pictureUrl: null };
  return { term, language, translationLanguage, level, ...blank };
}

function shownMascot(id: Mascot, { mascots }: GameText): ShownMascot | null {
  const name = mascots?.[id];
  return name ? { id, ...MASCOTS[id], ...name } : null;
}

export function withText(view: View, gameText: GameText): ShownView {
  const word = (slip: number): ShownWord => wordOf(gameText, slip);
  const { turn } = view;
  return {
    ...view,
    mascots: view.mascots.map((id) => id && shownMascot(id, gameText)),
    mascotChoices: view.mascotChoices.flatMap((id) => shownMascot(id, gameText) ?? []),
    awards: view.awards.map((it) => ({ ...it, word: it.word === null ? null : word(it.word) })),
    preview: view.preview && view.preview.map(word),
    recap: view.recap.map(word),
    help: helpOf(view, turn?.word ?? null, gameText),
    boardHelp: turn?.board.map((slip) => helpOf(view, slip, gameText)) ?? [],
    turn: turn && {
      ...turn,
      showings: recordWithText(turn, gameText).showings,
      word: turn.word === null ? null : word(turn.word),
      listing: turn.listing === null ? null : slipOf(gameText, turn.listing).listing,
      board: turn.board.map(word),
      wordBank: turn.wordBank.map(word).map(bareWord),
    },
  };
}
