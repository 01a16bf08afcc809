import { presentIn } from "../sides";
import type { FormatRules } from "./format";
import { pointAWord } from "./hot-seat";

/** One player performs for their team, through the same hat three times. */
export const threeRounds: FormatRules = {
  featured: "explainers",
  turnsPerCircle: 1,
  wordsPerTurn: null,
  rounds: ["explain", "show", "clue"],
  lineup: (state, side, explainer) => ({
    side,
    explainers: [explainer],
    guessers: presentIn(state, side).filter((player) => player !== explainer),
  }),
  points: pointAWord,
};
