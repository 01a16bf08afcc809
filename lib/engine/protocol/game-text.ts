import type { Breaks } from "@/lib/text/breaks";
import type { Level } from "@/lib/text/level";
import type { TurnRecord, View } from "../view-types";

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

/** The words and names that the engine's slip and player numbers stand for. */
export interface GameText {
  /** By slip. */
  words: { word: ShownWord; listing: Listing }[];
  /** By player. */
  names: string[];
}

export type ShownView = View<ShownWord, Listing>;

function slipOf({ words }: GameText, slip: number): GameText["words"][number] {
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

export function withText(view: View, gameText: GameText): ShownView {
  const word = (slip: number): ShownWord => wordOf(gameText, slip);
  const { turn } = view;
  return {
    ...view,
    preview: view.preview && view.preview.map(word),
    recap: view.recap.map(word),
    turn: turn && {
      ...turn,
      showings: recordWithText(turn, gameText).showings,
      word: turn.word === null ? null : word(turn.word),
      listing: turn.listing === null ? null : slipOf(gameText, turn.listing).listing,
      wordBank: turn.wordBank.map(word),
    },
  };
}
