import { chance, nextCard } from "./chance";
import type { Refusal } from "./commands";
import { formatOf } from "./format-of";
import { cardsTurned, deckOf } from "./formats/salon";
import { playable } from "./hat";
import { CONDITION_CARDS, type Condition } from "./salon-cards";
import { scoringTurns, withTurn, type Live, type Turn } from "./state";
import { limitMs } from "./timing";

const DIE_FACES = 6;

export function retimed(state: Live, change: Partial<Turn>): Live {
  const turn = { ...state.turn, ...change };
  return withTurn(state, { ...turn, clock: { ...turn.clock, limitMs: limitMs(state.rules, turn) } });
}

/**
 * Cuts the task down to the number of words in the hat that suit its mode. If none does, the words are explained
 * instead.
 */
export function fittedToHat(state: Live): Live {
  const { task, cardWords, condition } = state.turn;
  if (cardWords === undefined) return state;
  const mode = playable(state, task.mode).length > 0 ? task.mode : "explain";
  const words = Math.min(cardWords, playable(state, mode).length);
  const fitted = { task: { mode, words }, condition: mode === task.mode ? condition : undefined };
  return mode === task.mode ? withTurn(state, fitted) : retimed(state, fitted);
}

export function turnCard(state: Live): Live | Refusal {
  const { rules, seed, turn } = state;
  if (!formatOf(rules).hasTaskCards) return "notInFormat";
  const deck = deckOf(rules);
  const card = nextCard(deck, seed, turn.isWarmUp ? "warm-up task" : "task", cardsTurned(state));
  if (turn.phase !== "ready" || !card) return "notNow";
  const task = { mode: card.mode, words: card.words };
  return fittedToHat(retimed(state, { phase: "choose", task, cardWords: card.words }));
}

export function roll(state: Live): Live | Refusal {
  const { rules, seed, turn } = state;
  if (turn.phase !== "choose") return "notNow";
  if (!rules.hasClock) return "noClock";
  if (turn.roll) return "alreadyRolled";
  return retimed(state, { roll: 1 + chance(seed, "die", turn.number, DIE_FACES) });
}

export function conditionDeck({ rules, turn }: Live): Condition[] {
  return rules.salon.conditions.filter((condition) => CONDITION_CARDS[condition].mode === turn.task.mode);
}

export function drawCondition(state: Live): Live | Refusal {
  const { seed, past, turn } = state;
  if (turn.phase !== "choose") return "notNow";
  if (turn.condition) return "alreadyHasCondition";
  const { mode } = turn.task;
  const drawn = scoringTurns(past).filter(({ condition, task }) => condition && task.mode === mode).length;
  const condition = nextCard(conditionDeck(state), seed, `${turn.isWarmUp ? "warm-up " : ""}${mode}`, drawn);
  return condition ? withTurn(state, { condition }) : "noConditions";
}
