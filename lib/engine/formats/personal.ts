import type { Schedule } from "../rules";
import { activeSides, presentIn } from "../sides";
import type { Turn } from "../state";
import type { FormatRules, PointLine } from "./format";
import { pointAWord } from "./hot-seat";

/** How many seats along the guesser sits, for each circle of a full game. */
export function offsets(seats: number, schedule: Schedule): number[] {
  const inOrder = Array.from({ length: seats - 1 }, (_, index) => index + 1);
  if (schedule === "inOrder") return inOrder;
  const opposite = Math.floor(seats / 2);
  return inOrder.sort((a, b) => Math.abs(a - opposite) - Math.abs(b - opposite) || b - a);
}

/** A point to each side for each word that it named. */
export function guesserPoints({ showings }: Turn): PointLine[] {
  const sides = showings.flatMap(({ guesses }) => guesses.map(({ side }) => side));
  return [...new Set(sides)].map((side) => ({
    side,
    reason: "words",
    points: sides.filter((other) => other === side).length,
  }));
}

/** Everyone explains to everyone else in turn, and both score. */
export const personal: FormatRules = {
  featured: "explainers",
  turnsPerCircle: 1,
  isSport: true,
  mayGiveUp: true,
  wordsPerTurn: null,
  lineup(state, side, explainer, circle) {
    const seats = activeSides(state);
    const offset = offsets(seats.length, state.rules.schedule)[circle % (seats.length - 1)] ?? 1;
    const partner = seats[(seats.indexOf(side) + offset) % seats.length] ?? side;
    return { side, explainers: [explainer], guessers: presentIn(state, partner) };
  },
  points: (turn) => [...pointAWord(turn), ...guesserPoints(turn)],
};
