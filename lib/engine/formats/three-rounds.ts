import type { FormatRules } from "./format";
import { pointAWord } from "./hot-seat";

/** One player performs for their team, through the same hat three times. */
export const threeRounds: FormatRules = {
  featured: "explainers",
  audience: "ownSide",
  turnsPerCircle: 1,
  wordsPerTurn: null,
  hasSteals: true,
  rounds: ["explain", "show", "clue"],
  changeoverSeconds: 15,
  defaults: {
    turnSeconds: 45,
    passes: 2,
    // A printed list would not do: by the second round the room has learnt which word each number stands for.
    secrecy: "faceAway",
    // Three times through more words than this would not fit a lesson.
    hatSize: 15,
    ending: () => ({ kind: "emptyHat" }),
  },
  seating: () => "teams",
  lineup: ({ side, player: explainer, presentIn }) => ({
    side,
    explainers: [explainer],
    guessers: presentIn(side).filter((player) => player !== explainer),
  }),
  points: pointAWord,
};
