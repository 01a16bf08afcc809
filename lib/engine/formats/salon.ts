import type { Rules } from "../rules";
import {
  CARD_POINTS,
  CONDITION_CARDS,
  FOUL_PENALTY,
  UNFINISHED_PENALTY,
  rollPoints,
  taskDeck,
} from "../salon-cards";
import { activeSides, presentIn } from "../sides";
import { allTurns, scoringTurns, type Outcome, type State, type Turn } from "../state";
import type { FormatRules, PointLine, PointReason } from "./format";
import { guesserPoints } from "./personal";

export function cardsTurned(state: State): number {
  return scoringTurns(allTurns(state)).filter(({ cardWords }) => cardWords !== undefined).length;
}

/** Bonuses are a gamble: they pay only when the whole task is done. */
function leaderPoints(turn: Turn, { hasPenalties }: Rules): PointLine[] {
  const count = (outcome: Outcome): number => turn.showings.filter((it) => it.outcome === outcome).length;
  const isComplete = count("guessed") >= (turn.task.words ?? Infinity);
  const isUnfinished = !isComplete && turn.phase === "review" && turn.showings.length > 0 && !turn.isCutShort;
  const lines: [PointReason, number][] = [
    ["card", count("guessed") > 0 ? CARD_POINTS : 0],
    ["roll", isComplete && turn.roll ? rollPoints(turn.roll) : 0],
    ["condition", isComplete && turn.condition ? CONDITION_CARDS[turn.condition].points : 0],
    ["unfinished", hasPenalties && isUnfinished ? -UNFINISHED_PENALTY : 0],
    ["fouls", hasPenalties ? -count("fouled") * FOUL_PENALTY : 0],
  ];
  return lines.map(([reason, points]) => ({ side: turn.lineups[0].side, reason, points }));
}

/** One side leads, with a task card, and every other side guesses. */
export const salon: FormatRules = {
  featured: "explainers",
  turnsPerCircle: 1,
  namesGuessers: true,
  mayGiveUp: true,
  wordsPerTurn: null,
  lineup: (state, side, leader) => ({
    side,
    explainers: [leader],
    guessers: activeSides(state).flatMap((other) => (other === side ? [] : presentIn(state, other))),
  }),
  points: (turn, rules) => [...leaderPoints(turn, rules), ...guesserPoints(turn)],
  isSpent(state, isCircleComplete) {
    const { isTraditional, salon } = state.rules;
    return (
      cardsTurned(state) >= taskDeck(salon.deck, salon.modes).length && (isTraditional || isCircleComplete)
    );
  },
};
