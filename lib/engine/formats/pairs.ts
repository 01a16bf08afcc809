import { presentIn } from "../sides";
import type { FormatRules } from "./format";
import { pointAWord } from "./hot-seat";

/** Partners sit opposite, so one circle of the hat reaches a pair twice. A trio rotates through the same two turns. */
export const pairs: FormatRules = {
  featured: "explainers",
  turnsPerCircle: 2,
  isSport: true,
  mayGiveUp: true,
  wordsPerTurn: null,
  lineup(state, side, explainer) {
    const partners = presentIn(state, side);
    const next = (partners.indexOf(explainer) + 1) % partners.length;
    return { side, explainers: [explainer], guessers: partners.slice(next, next + 1) };
  },
  points: pointAWord,
};
