import type { Result } from "@/lib/text/check-answer";

/** The exercises from easiest to hardest. A word's rung is its place here. */
export const LADDER = ["flashcard", "choice", "listen", "type", "gap", "clues"] as const;
/** `picture` stands in for all but the flashcard when a child cannot read. */
export const EXERCISES = [...LADDER, "picture"] as const;
export type Exercise = (typeof EXERCISES)[number];

const CLIMB: Record<Result, number> = { right: 1, almost: 0, wrong: -1 };

/** A word that has been met once is never new again. */
export function nextRung(rung: number, result: Result): number {
  return Math.min(LADDER.length - 1, Math.max(1, rung + CLIMB[result]));
}
