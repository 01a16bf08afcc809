import type { TaskMode } from "../modes";
import type { Rules } from "../rules";
import {
  CARD_POINTS,
  CONDITION_CARDS,
  FOUL_PENALTY,
  UNFINISHED_PENALTY,
  rollPoints,
  taskDeck,
  type TaskCard,
} from "../salon-cards";
import { allTurns, scoringTurns, type Outcome, type State, type Turn } from "../state";
import type { FormatRules, PointLine, PointReason } from "./format";
import { guesserPoints } from "./personal";

export function deckOf({ salon }: Rules): TaskCard[] {
  return taskDeck(salon.deck, salon.modes);
}

/** The factor by which the teacher's settings multiply the time on a card of this mode. */
export function cardPace({ salon }: Rules, mode: TaskMode): number {
  return mode === "explain" ? salon.pace : salon.pace * salon.actingPace;
}

export function cardsTurned(state: State): number {
  return scoringTurns(allTurns(state)).filter(({ cardWords }) => cardWords !== undefined).length;
}

/** The bonuses for the die and the condition are paid only when the whole task is done. */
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
  audience: "otherSides",
  turnsPerCircle: 1,
  namesGuessers: true,
  mayGiveUp: true,
  hasTaskCards: true,
  wordsPerTurn: null,
  changeoverSeconds: 25,
  defaults: {
    turnSeconds: 40,
    passes: 0,
    secrecy: "list",
    hatSize: null,
    ending: () => ({ kind: "circles", circles: 3 }),
  },
  estimate: {
    typicalTurnSeconds(rules) {
      const deck = deckOf(rules);
      return deck.reduce((sum, card) => sum + card.seconds * cardPace(rules, card.mode), 0) / deck.length;
    },
    turnsToEmptyHat(rules, words) {
      const deck = deckOf(rules);
      return Math.ceil((words * deck.length) / deck.reduce((sum, card) => sum + card.words, 0));
    },
    turnsUntilSpent(rules, turnsInCircle) {
      const cards = deckOf(rules).length;
      return rules.isTraditional ? cards : Math.ceil(cards / turnsInCircle) * turnsInCircle;
    },
  },
  seating: (rules) => (rules.salon.inTeams ? "teams" : "individuals"),
  lineup: ({ side, player: leader, seats, presentIn }) => ({
    side,
    explainers: [leader],
    guessers: seats.flatMap((other) => (other === side ? [] : presentIn(other))),
  }),
  points: (turn, rules) => [...leaderPoints(turn, rules), ...guesserPoints(turn)],
  isSpent: (state, isCircleComplete) =>
    cardsTurned(state) >= deckOf(state.rules).length && (state.rules.isTraditional || isCircleComplete),
};
