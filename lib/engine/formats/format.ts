import type { Mode } from "../modes";
import type { Rules } from "../rules";
import type { Lineup, State, Turn } from "../state";

export type PointReason = "words" | "first" | "card" | "unfinished" | "fouls" | "roll" | "condition";

export interface PointLine {
  side: number;
  reason: PointReason;
  points: number;
}

/** What sets one format apart. The turn machine does the rest. */
export interface FormatRules {
  /** The role that one player holds, and that rotates within a side. */
  featured: "explainers" | "guessers";
  /** How many turns each side has in a circle. */
  turnsPerCircle: number;
  /** Every side plays each turn at once. */
  isSimultaneous?: boolean;
  /** The referee says which sides guessed. */
  namesGuessers?: boolean;
  /** There is a last answer and a warning for signals; a foul ends the turn. */
  isSport?: boolean;
  /** The explainer may give up, which ends the turn. */
  mayGiveUp?: boolean;
  /** The mode for each filling of the hat. The game is over when the last is empty. */
  rounds?: readonly Mode[];
  /** Null is "as many as fit". */
  wordsPerTurn: number | null;
  lineup(state: State, side: number, featured: number, circle: number): Lineup;
  points(turn: Turn, rules: Rules): PointLine[];
  /** A reason of the format's own to end a game that is played until the hat is empty. */
  isSpent?(state: State, isCircleComplete: boolean): boolean;
}
