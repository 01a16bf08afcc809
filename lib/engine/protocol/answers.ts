// What a device and the server say to each other about private answers.
import type { Result } from "@/lib/text/check-answer";
import type { Refusal } from "../commands";
import type { Count } from "../counts";
import type { ShownWord } from "./game-text";
import type { Phrase } from "./word-help";

export interface AboutWord {
  turn: number;
  showing: number;
}

export type PictureChoice = Pick<ShownWord, "emoji" | "pictureUrl">;

/** How one student answers the word in play. A choice is known only by its place in the list. */
export type Question = AboutWord & { language: string } & (
    | {
        kind: "typed";
        /** The letters of all the game's words that a keyboard may lack. */
        letters: string[];
      }
    | { kind: "word"; choices: string[] }
    | { kind: "picture"; choices: PictureChoice[] }
  );

/** Something that the app says about a word. */
export interface AppClue extends Phrase {
  kind: "sentence" | "definition" | "related" | "meaning" | "letters";
  language: string;
  meaningLanguage?: string;
}

/** A student's own part in the game. It goes to their device alone. */
export interface Standing {
  score: number;
  /** From 1. It is null where the class plays together. */
  place: number | null;
  /** What the turn gave them, once its word has closed. */
  gained: number;
  isRight: boolean;
}

/** What a frame says about private answers. Each part goes only to the viewers who show it. */
export interface Guessing {
  question?: Question;
  /** Those that the app has given so far. */
  clues?: AppClue[];
  /** How many have the word in play. */
  count?: Count;
  standing?: Standing;
}

/** The device makes the id. An answer that is sent again counts once. */
export type SentAnswer = AboutWord & { id: string } & ({ text: string } | { choice: number });

/** Where a student's answers to one word have left them. */
export interface Verdict extends AboutWord {
  /** That of their latest answer. It is null before the first. */
  result: Result | null;
  /** The place of what they chose. */
  choice: number | null;
  /** It is 0 once they are done with the word. */
  triesLeft: number;
  points: number;
  /** It is null until they have got it. */
  word: ShownWord | null;
  /** Words to practise while they wait: this one if they got it, and some that the room has seen. */
  practice: ShownWord[];
}

export interface AnswerReply {
  refusal: Refusal | null;
  verdict: Verdict;
}
