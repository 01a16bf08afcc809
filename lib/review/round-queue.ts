import type { Result } from "@/lib/text/check-answer";
import { LADDER, nextRung } from "./ladder";

/** Most words are asked twice, so a round of this many takes about three minutes. */
export const ROUND_WORDS = 7;
/** How many more words come with a round, to draw wrong options from. */
export const OTHER_WORDS = 30;
/** How many other questions come before a word returns. */
const RETURNS_AFTER = 3;
const MOST_ASKINGS = 3;
const FIRST_TYPED_RUNG = LADDER.indexOf("type");

export interface Asking {
  wordId: string;
  rung: number;
  /** 1 the first time that the word comes up in this round. */
  count: number;
}

/** Whether a word comes back once this is answered: an easy exercise is followed by a harder one. */
function hasFollowUp({ rung, count }: Asking): boolean {
  return count === 1 && rung < FIRST_TYPED_RUNG;
}

/** The questions that are left once the first has been answered. A missed word goes back into the hat. */
export function afterAnswer([asked, ...rest]: readonly Asking[], result: Result): Asking[] {
  if (!asked) return [];
  const returns = hasFollowUp(asked) || (result === "wrong" && asked.count < MOST_ASKINGS);
  if (!returns) return rest;
  const again = { wordId: asked.wordId, rung: nextRung(asked.rung, result), count: asked.count + 1 };
  return [...rest.slice(0, RETURNS_AFTER), again, ...rest.slice(RETURNS_AFTER)];
}

/** Counts the questions left if every answer from here on is right. */
export function questionsLeft(queue: readonly Asking[]): number {
  return queue.length + queue.filter(hasFollowUp).length;
}

/** For each answer, how many in a row up to it were not wrong. */
export function runsOf(results: readonly Result[]): number[] {
  let run = 0;
  return results.map((result) => (run = result === "wrong" ? 0 : run + 1));
}

/** Finishing earns one star; the others are for answers that were not wrong. Nothing is compared with anyone. */
export function starsFor(results: readonly Result[]): 1 | 2 | 3 {
  const share = results.filter((result) => result !== "wrong").length / Math.max(1, results.length);
  return share >= 0.85 ? 3 : share >= 0.6 ? 2 : 1;
}
