import { KNOWN_SHARE } from "./counts";
import { formatOf } from "./format-of";
import { isMiss } from "./misses";
import type { Rules } from "./rules";
import type { Showing, Turn } from "./state";

/** Each time that a team has got this many more words in a row, it scores one word extra. */
export const STREAK_WORDS = 3;

/** Whether a team got a word of its turn. It is undefined if the word was no fair test, or is still in play. */
export function gotWord(rules: Rules, showing: Showing, side: number): boolean | undefined {
  const { hasBoard, isSimultaneous } = formatOf(rules);
  if (hasBoard) {
    const hands = showing.hands?.find((it) => it.side === side);
    return hands && hands.count / hands.pairs >= KNOWN_SHARE;
  }
  if (isSimultaneous && showing.guesses.some((it) => it.side === side)) return true;
  if (showing.outcome === "guessed") return !isSimultaneous;
  return isMiss(showing) || showing.outcome === "fouled" ? false : undefined;
}

/** On a board, a word is worth a point for each pair of the largest team. */
function wordPoints({ hands = [] }: Showing): number {
  return Math.max(1, ...hands.map(({ pairs }) => pairs));
}

export interface Streak {
  /** The words in a row at the end of the turn. */
  length: number;
  /** The most that it reached in the turn. */
  longest: number;
  points: number;
}

/** A streak carries on from the team's last turn, where it had reached `before`. */
export function streakAfter(rules: Rules, turn: Turn, side: number, before: number): Streak {
  const streak = { length: before, longest: before, points: 0 };
  for (const showing of turn.showings) {
    const isGot = gotWord(rules, showing, side);
    if (isGot === undefined) continue;
    streak.length = isGot ? streak.length + 1 : 0;
    streak.longest = Math.max(streak.longest, streak.length);
    if (isGot && streak.length % STREAK_WORDS === 0) streak.points += wordPoints(showing);
  }
  return streak;
}
