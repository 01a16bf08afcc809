import type { Turn } from "../state";
import type { FormatRules, PointLine } from "./format";

export function pointAWord(turn: Turn): PointLine[] {
  const points = turn.showings.filter(({ outcome }) => outcome === "guessed").length;
  return [{ side: turn.lineups[0].side, reason: "words", points }];
}

/** One player sits with their back to the screen, and their team explains. */
export const hotSeat: FormatRules = {
  featured: "guessers",
  audience: "ownSide",
  turnsPerCircle: 1,
  wordsPerTurn: null,
  choosesMode: true,
  hasSteals: true,
  changeoverSeconds: 20,
  defaults: {
    turnSeconds: 60,
    passes: 2,
    secrecy: "list",
    hatSize: null,
    ending: () => ({ kind: "circles", circles: 2 }),
  },
  seating: () => "teams",
  lineup: ({ side, player: guesser, presentIn }) => ({
    side,
    explainers: presentIn(side).filter((player) => player !== guesser),
    guessers: [guesser],
  }),
  points: pointAWord,
};
