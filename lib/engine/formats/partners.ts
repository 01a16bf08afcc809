import { pairsFor } from "../pairing";
import type { Turn } from "../state";
import type { FormatRules, PointLine } from "./format";

/** A point for each pair that got a word. A smaller team's count is scaled up to the size of the largest. */
function handPoints({ lineups, showings }: Turn): PointLine[] {
  const hands = showings.flatMap((showing) => showing.hands ?? []);
  const largest = Math.max(...hands.map(({ pairs }) => pairs));
  return lineups.map(({ side }) => {
    const own = hands.filter((it) => it.side === side);
    const points = own.reduce((sum, { count, pairs }) => sum + (count * largest) / pairs, 0);
    return { side, reason: "words", points: Math.round(points) };
  });
}

/** The whole class plays in pairs, on a board of words. A circle is two boards, so that each partner explains once. */
export const partners: FormatRules = {
  featured: "guessers",
  audience: "ownSide",
  turnsPerCircle: 2,
  wordsPerTurn: null,
  isSimultaneous: true,
  choosesMode: true,
  hasBoard: true,
  turnsBeforeReturn: 1,
  changeoverSeconds: 22,
  defaults: {
    turnSeconds: 60,
    passes: 0,
    secrecy: "faceAway",
    hatSize: null,
    ending: () => ({ kind: "circles", circles: 3 }),
  },
  seating: () => "teams",
  lineup(next) {
    const pairs = pairsFor(next);
    return {
      side: next.side,
      explainers: pairs.flatMap(({ explainers }) => explainers),
      guessers: pairs.flatMap(({ guessers }) => guessers),
      pairs,
    };
  },
  points: handPoints,
};
