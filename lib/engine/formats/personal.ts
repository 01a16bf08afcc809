import { LIMITS } from "@/lib/limits";
import type { Schedule } from "../rules";
import type { Turn } from "../state";
import type { FormatRules, PointLine } from "./format";
import { pointAWord } from "./hot-seat";
import { pairs } from "./pairs";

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
  audience: "scheduledPartner",
  turnsPerCircle: 1,
  isSport: true,
  hasSilentGuesses: true,
  mayGiveUp: true,
  wordsPerTurn: null,
  changeoverSeconds: 10,
  defaults: {
    ...pairs.defaults,
    // In a full game each player explains once to every other, as far as the limit on turns allows.
    traditionalEnding: (players) => ({
      kind: "circles",
      circles: Math.max(1, Math.min(players - 1, Math.floor(LIMITS.tableTurns / players))),
    }),
  },
  seating: () => "individuals",
  lineup({ side, player: explainer, circle, seats, presentIn, rules }) {
    const offset = offsets(seats.length, rules.schedule)[circle % (seats.length - 1)] ?? 1;
    const partner = seats[(seats.indexOf(side) + offset) % seats.length] ?? side;
    return { side, explainers: [explainer], guessers: presentIn(partner) };
  },
  points: (turn) => [...pointAWord(turn), ...guesserPoints(turn)],
};
