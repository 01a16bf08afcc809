import type { Mascot } from "./mascots";
import type { Support } from "./rules";
import type { MarkedOutcome } from "./state";

/** A command names what it is about, so that a double tap or a late retry cannot land on the next word. */
interface AboutTurn {
  turn: number;
}
interface AboutShowing extends AboutTurn {
  showing: number;
}

/** What the referee says about the word in play. */
export type Mark = AboutShowing &
  (
    | {
        type: "guess";
        /** The sides that named it, in Salon and Race. */
        by?: number[];
      }
    | { type: "pass"; isUnknown?: boolean }
    | { type: "foul" | "giveUp" | "signal" | "cover" }
    | {
        type: "hint";
        /** Which hint is asked for, from 1, so that teammates who ask at once get one between them. */
        number?: number;
      }
  );

export type TurnCommand = AboutTurn &
  (
    | { type: "turnCard" | "roll" | "drawCondition" | "start" | "pause" | "resume" | "endTurn" | "next" }
    | { type: "addTime"; seconds: number }
    /** No one volunteers, so the app explains this turn's word. */
    | { type: "giveToApp" }
    /** Turns over the word that may be stolen, once the other teams have answered. */
    | { type: "reveal" }
    | { type: "endSteal" }
    /** Skips to one of a show of hands' questions, or goes back to it. They are counted by word, and then by team. */
    | { type: "askHands"; step: number }
    | { type: "steal"; by: number[] }
    | { type: "skip"; player: number }
    | { type: "swap"; player: number; asGuesser?: boolean }
  );

export type Correction = AboutShowing & { type: "correct"; outcome: MarkedOutcome; by?: number[] };

/** Records or corrects a show of hands, for a board that has been played. A count of null takes it back. */
export type Tally = AboutShowing & { type: "tally"; side: number; count: number | null };

/** The server brings in the private answers to a word. It replaces those that were brought in before. */
export type Collection = AboutShowing & {
  type: "collect";
  /** The players who had a device to answer on. */
  asked: number[];
  right: { player: number; ms: number }[];
};

export type Command =
  | Mark
  | TurnCommand
  | Correction
  | Tally
  | Collection
  | { type: "countPairs"; side: number; pairs: number }
  | (AboutTurn & { type: "timeUp" })
  | { type: "endPreview" | "finish" }
  | { type: "playOn" }
  | { type: "chooseMascot"; side: number; mascot: Mascot | null }
  | { type: "setSupport"; support: Support }
  /** The server's clock jumped from this reading to the command's own time. */
  | { type: "stepClock"; from: number }
  | { type: "adjust"; side: number; points: number }
  | { type: "join" | "leave"; player: number }
  /** Like `leave`, but it also works once the game is over, and ends a game that too few are left for. */
  | { type: "withdraw"; player: number };

/** Undo is not a `Command`, because it needs earlier states, which only the timeline keeps. */
export type TableCommand = Command | { type: "undo"; version: number };

export const REFUSALS = [
  "gameOver",
  "gameNotOver",
  "turnOver",
  "wordOver",
  "notNow",
  "notStarted",
  "timeNotUp",
  "notInFormat",
  "noClock",
  "noPassesLeft",
  "alreadyRolled",
  "alreadyHasCondition",
  "noConditions",
  "cannotGuess",
  "alreadyMarked",
  "noSuchWord",
  "noSuchSide",
  "mascotTaken",
  "notPlaying",
  "alreadyPlaying",
  "tooFewPlayers",
  "cannotPlayOn",
  "nothingToUndo",
  "undoTooLate",
  "notYours",
  "allPaused",
  "tooManyHands",
] as const;
export type Refusal = (typeof REFUSALS)[number];
