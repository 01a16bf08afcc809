import { presentIn } from "../sides";
import type { Turn } from "../state";
import type { FormatRules, PointLine } from "./format";

export function pointAWord(turn: Turn): PointLine[] {
  const points = turn.showings.filter(({ outcome }) => outcome === "guessed").length;
  return [{ side: turn.lineups[0].side, reason: "words", points }];
}

/** One player sits with their back to the screen, and their team explains. */
export const hotSeat: FormatRules = {
  featured: "guessers",
  turnsPerCircle: 1,
  wordsPerTurn: null,
  lineup: (state, side, guesser) => ({
    side,
    explainers: presentIn(state, side).filter((player) => player !== guesser),
    guessers: [guesser],
  }),
  points: pointAWord,
};
