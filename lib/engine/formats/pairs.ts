import type { FormatRules } from "./format";
import { pointAWord } from "./hot-seat";

/** Fixed partners explain to each other, so a pair has two turns in a circle. A trio shares its two in rotation. */
export const pairs: FormatRules = {
  featured: "explainers",
  audience: "ownSide",
  turnsPerCircle: 2,
  isSport: true,
  hasSilentGuesses: true,
  mayGiveUp: true,
  wordsPerTurn: null,
  changeoverSeconds: 10,
  defaults: {
    turnSeconds: 40,
    passes: 0,
    secrecy: "list",
    hatSize: null,
    // Everyone explains in each circle, so a whole class has time for only one.
    ending: (players) => ({ kind: "circles", circles: Math.max(1, Math.min(3, Math.floor(24 / players))) }),
  },
  seating: () => "pairs",
  lineup({ side, player: explainer, presentIn }) {
    const partners = presentIn(side);
    const next = (partners.indexOf(explainer) + 1) % partners.length;
    return { side, explainers: [explainer], guessers: partners.slice(next, next + 1) };
  },
  points: pointAWord,
};
