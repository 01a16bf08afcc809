import type { Mode } from "../modes";
import type { Ending, Rules, Seating, Secrecy } from "../rules";
import type { Lineup, State, Turn } from "../state";

export type PointReason =
  | "words"
  | "double"
  | "final"
  | "streak"
  | "first"
  | "card"
  | "unfinished"
  | "fouls"
  | "roll"
  | "condition"
  | "steal"
  | "early"
  | "explained";

export interface PointLine {
  side: number;
  reason: PointReason;
  points: number;
}

/** What a format needs to know to say who explains and who guesses in a turn. */
export interface NextTurn {
  side: number;
  /** The player of that side who takes the featured role. */
  player: number;
  circle: number;
  /** The sides that can play, in the order that the hat goes round. */
  seats: number[];
  presentIn(side: number): number[];
  rules: Rules;
  /** Its turn is null, unless that turn is being seated again because someone came or left. */
  state: State;
}

/** The settings that a new game of a format starts from. */
interface FormatDefaults {
  turnSeconds: number;
  passes: number;
  secrecy: Secrecy;
  /** How many words go into the hat, where null means all of them. */
  hatSize: number | null;
  ending(players: number): Ending;
  /** The ending in the Traditional preset, if it is not an empty hat. */
  traditionalEnding?(players: number): Ending;
}

/** A format's own figures for planning a game, where the length of a turn does not follow from `turnSeconds`. */
interface FormatEstimate {
  typicalTurnSeconds(rules: Rules): number;
  turnsToEmptyHat(rules: Rules, words: number): number;
  /** How many turns are played before `isSpent` ends the game. */
  turnsUntilSpent(rules: Rules, turnsInCircle: number): number;
}

/** What sets one format apart. Code outside this folder asks for these traits, and never for a format's name. */
export interface FormatRules {
  /** The role that one player holds, and that rotates within a side. */
  featured: "explainers" | "guessers";
  /** A word is explained to the explainer's own side, to one player chosen by a schedule, or to all other sides. */
  audience: "ownSide" | "scheduledPartner" | "otherSides";
  /** How many turns each side has in a circle. */
  turnsPerCircle: number;
  /** How many words a turn has, where null means as many as fit in its time. */
  wordsPerTurn: number | null;
  /** Every side plays each turn at once, on the same word. */
  isSimultaneous?: boolean;
  /** The teacher chooses the mode for the whole game. */
  choosesMode?: boolean;
  /** A turn shows several words at once, to pairs. A show of hands afterwards says how many got each. */
  hasBoard?: boolean;
  /** Each guesser answers on their own device, and the word is never on the shared screen while it is in play. */
  hasPrivateAnswers?: boolean;
  /** Those who wait may answer on their own devices, for practice and no points. */
  hasSilentGuesses?: boolean;
  /** The other teams can steal a missed word, if the rules allow it. */
  hasSteals?: boolean;
  /** A game that ends by time can stop after any turn, so its turns are never shortened to fit. */
  stopsAfterAnyTurn?: boolean;
  /** Every word is revealed after its turn. A missed one comes back, but not until this many turns have passed. */
  turnsBeforeReturn?: number;
  /** The referee says which sides guessed. */
  namesGuessers?: boolean;
  /** One player explains to one other, with a last answer, a warning for signals, and a foul ending the turn. */
  isSport?: boolean;
  /** The explainer may give up, which ends the turn. */
  mayGiveUp?: boolean;
  /** Each turn begins by turning over a card, which sets its mode, words and time and may be gambled on. */
  hasTaskCards?: boolean;
  /** The hat is played through once in each of these modes, and then the game is over. */
  rounds?: readonly Mode[];
  /** How long the class takes between two turns, to review one and change seats for the next. */
  changeoverSeconds: number;
  defaults: FormatDefaults;
  estimate?: FormatEstimate;
  /** How the players are divided into sides. */
  seating(rules: Rules): Seating;
  /** Who explains and who guesses for one side. */
  lineup(next: NextTurn): Lineup;
  /** What each side scores in a turn, and why. */
  points(turn: Turn, rules: Rules): PointLine[];
  /** Whether a game that is played until the hat is empty has run out of something else first. */
  isSpent?(state: State, isCircleComplete: boolean): boolean;
}
