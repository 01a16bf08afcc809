import type { Outcome } from "./state";

/** A word that the buzzer cut off sooner than this says nothing about whether it is known. */
export const CUT_OFF_MS = 3000;

/** Whether the word was a fair test that the guessers failed. A foul says nothing about them. */
export function isMiss({ outcome, ms }: { outcome: Outcome | null; ms: number }): boolean {
  if (outcome === "timedOut") return ms >= CUT_OFF_MS;
  return outcome === "passed" || outcome === "givenUp" || outcome === "missed";
}
