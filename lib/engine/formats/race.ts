import type { FormatRules, PointLine } from "./format";
import { hotSeat } from "./hot-seat";

const WORDS_PER_SEAT = 3;

/** Hot seat for every team at once. Each word is a turn, and the guessers change after each circle. */
export const race: FormatRules = {
  ...hotSeat,
  turnsPerCircle: WORDS_PER_SEAT,
  isSimultaneous: true,
  namesGuessers: true,
  hasSteals: false,
  stopsAfterAnyTurn: true,
  wordsPerTurn: 1,
  changeoverSeconds: 7,
  defaults: {
    turnSeconds: 30,
    passes: 0,
    secrecy: "list",
    hatSize: null,
    ending: () => ({ kind: "time", minutes: 10, bellAt: null }),
  },
  points: ({ showings }) =>
    showings.flatMap(({ guesses }) =>
      guesses.flatMap(({ side }, place): PointLine[] => {
        const word: PointLine = { side, reason: "words", points: 1 };
        return place === 0 ? [word, { side, reason: "first", points: 1 }] : [word];
      }),
    ),
};
