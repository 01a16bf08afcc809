// How a word is judged when the whole class tries it.
import type { Outcome, Showing } from "./state";

/** A word is known, and leaves the hat, if at least this share of the class got it. */
export const KNOWN_SHARE = 2 / 3;

/** Of pairs for a show of hands, and of students for private answers. */
export interface Count {
  right: number;
  asked: number;
}

export function countOf({ hands = [], asked, guesses }: Showing): Count | null {
  if (asked) return { right: guesses.length, asked };
  if (hands.length === 0) return null;
  return {
    right: hands.reduce((sum, { count }) => sum + count, 0),
    asked: hands.reduce((sum, { pairs }) => sum + pairs, 0),
  };
}

export function countedOutcome(showing: Showing): Outcome {
  const count = countOf(showing);
  if (!count) return "uncounted";
  return count.right / count.asked >= KNOWN_SHARE ? "guessed" : "missed";
}

/** Whether a word was played to its end and left to the count, rather than passed or fouled. */
export function isLeftToCount({ outcome }: Showing): boolean {
  return outcome === "guessed" || outcome === "missed" || outcome === "uncounted";
}

/** Judges a word again after its count has changed. */
export function recounted(showing: Showing): Showing {
  return isLeftToCount(showing) ? { ...showing, outcome: countedOutcome(showing) } : showing;
}
