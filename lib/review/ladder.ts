import type { Result } from "@/lib/text/check-answer";

/** The exercises from easiest to hardest. A word's rung is its place here. */
export const LADDER = ["flashcard", "choice", "listen", "type", "gap", "clues"] as const;
/** `picture` replaces every exercise but the flashcard for a child who cannot read. */
export const EXERCISES = [...LADDER, "picture"] as const;
export type Exercise = (typeof EXERCISES)[number];

const CLIMB: Record<Result, number> = { right: 1, almost: 0, wrong: -1 };

/** A word never drops back to rung 0, because the flashcard is only for meeting it the first time. */
export function nextRung(rung: number, result: Result): number {
  return Math.min(LADDER.length - 1, Math.max(1, rung + CLIMB[result]));
}
