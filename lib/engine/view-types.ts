import type { Award } from "./awards";
import type { Count } from "./counts";
import type { PointLine } from "./formats/format";
import type { Mascot } from "./mascots";
import type { Mode } from "./modes";
import type { Format, PartnerRules, Seating, Support } from "./rules";
import type { Condition } from "./salon-cards";
import type { Clock, Hands, Lineup, MarkedOutcome, Outcome, Showing, TurnPhase } from "./state";
import type { TwistsView } from "./twist-view";

export type Viewer = { kind: "screen" } | { kind: "referee" } | { kind: "player"; player: number };

// `Word` and `Listing` are slip numbers as the engine makes a view, and text once it is joined in. A listing
// is a word's place on the printed list, and tells the room nothing else about it.

export interface ShowingView<Word> {
  outcome: Outcome | null;
  ms: number;
  /** With private answers it names only the quickest, so that no one can tell who was wrong. */
  guessedBy: number[];
  /** How many of the class got it, where all of it tried. */
  count: Count | null;
  hands: Hands[];
  stolenBy: number[];
  /** Race: how a word that some teams guessed ended for the others. */
  endedAs?: MarkedOutcome;
  /** Guessed, but after a foul that would have ended the turn. */
  isVoid: boolean;
  /** The word is null unless it was guessed or turned over, or the room has just read it. */
  word: Word | null;
}

export interface TurnRecord<Word> {
  number: number;
  isWarmUp: boolean;
  lineups: [Lineup, ...Lineup[]];
  guessingSides: number[];
  /** Partners: how many pairs each lineup has. */
  pairCounts: number[];
  showings: ShowingView<Word>[];
  points: PointLine[];
}

export interface StealView {
  showing: number;
  /** The other teams agree on an answer, then the word is turned over, and then the referee says who had it. */
  step: "asking" | "revealed" | "settled";
  isOver: boolean;
}

export interface TurnView<Word, Listing> extends TurnRecord<Word> {
  phase: TurnPhase;
  /** It is the first turn of a circle other than the first. */
  opensCircle: boolean;
  mode: Mode;
  words: number | null;
  clock: Clock;
  lastAnswerMs: number;
  roll: number | null;
  condition: Condition | null;
  canRoll: boolean;
  canDrawCondition: boolean;
  passesLeft: number | null;
  isWarned: boolean;
  cover: Showing["cover"] | null;
  /** The word in play, for a viewer who may see it. */
  word: Word | null;
  /** How many hints that word has had. It is 0 for a viewer who may not see the word. */
  hints: number;
  listing: Listing | null;
  wordBank: Word[];
  /** Partners: the words in play, for a viewer who may see them. */
  board: Word[];
  /** The teams that may steal a word of this turn. */
  stealingSides: number[];
  steal: StealView | null;
  /** Partners: the question of the show of hands, if the referee has skipped or gone back since the last count. */
  handsStep: number | null;
}

export interface SideView {
  /** Those who are there. */
  players: number[];
  /** Those who have left. */
  away: number[];
  /** Those whose score it is, who may since have left or changed sides. */
  scorers: number[];
  /** Null where the rules keep it off the screen. */
  score: number | null;
  /** From 1. Equal scores share a place. */
  place: number | null;
}

/** Sides with equal scores share a step. */
export interface PodiumStep {
  place: number;
  score: number;
  sides: number[];
}

export interface Standing {
  side: number;
  score: number;
  place: number;
}

export interface View<Word = number, Listing = number, Badge = Mascot> {
  format: Format;
  seating: Seating;
  /** On a device that holds the hat, this is the explainer's own. */
  support: Support;
  gameSupport: Support;
  isTraditional: boolean;
  isPictureOnly: boolean;
  /** There is no roster, so no player has a name to show. */
  isUnnamed: boolean;
  /** Null outside Partners. */
  partners: PartnerRules | null;
  isWordOnScreen: boolean;
  hasCanvas: boolean;
  sides: SideView[];
  /** By side. A team with none goes by its usual name. */
  mascots: (Badge | null)[];
  /** What teams can choose from, until the first turn begins. */
  mascotChoices: Badge[];
  twists: TwistsView | null;
  /** How many of the sides were there from the start. The rest are late arrivals. */
  dealtSides: number;
  goal: { target: number; reached: number } | null;
  hatCount: number;
  progress: {
    circle: number;
    circles: number | null;
    /** The current round, from 0, in a format that has rounds. */
    round: number | null;
    minutesLeft: number | null;
    /** How many task cards are left, if running out of them ends the game. */
    cardsLeft: number | null;
  };
  /** Null unless the words are being previewed. */
  preview: Word[] | null;
  /** Null once the game is over. */
  turn: TurnView<Word, Listing> | null;
  /** Once the game is over: the words that were missed, the worst first. */
  recap: Word[];
  /** Both are empty until the game is over. */
  podium: PodiumStep[];
  awards: Award<Word>[];
  canPlayOn: boolean;
}
