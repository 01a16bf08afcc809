import { MINUTE, SECOND } from "./clock";
import { refillsHat } from "./ending";
import { formatOf } from "./format-of";
import type { Rules } from "./rules";
import { changeoverMs, fitCircles, turnsInCircle, typicalTurnMs } from "./timing";

/** An assumption for planning: a guess every 15 seconds, misses included. */
const MS_PER_WORD = 15 * SECOND;
/** An assumption for planning: a turn with a set number of words ends after this share of its time. */
const SHARE_OF_TASK_TIME = 0.7;

export interface Estimate {
  minutes: number;
  /** The fewest and the most turns that one student gets in the hot seat or as the explainer. */
  turnsEach: [number, number];
}

function turnsToEmptyHat(rules: Rules, words: number): number {
  const format = formatOf(rules);
  if (format.estimate) return format.estimate.turnsToEmptyHat(rules, words);
  const perTurn = format.wordsPerTurn ?? typicalTurnMs(rules) / MS_PER_WORD;
  return Math.ceil(words / perTurn) * (format.rounds?.length ?? 1);
}

/** How a game is likely to go, for sides of these sizes and this many words. */
export function estimate(rules: Rules, sizes: number[], words: number): Estimate {
  const { ending } = rules;
  const format = formatOf(rules);
  const perCircle = turnsInCircle(rules, sizes.length);
  let playMs = typicalTurnMs(rules) * (format.namesGuessers ? SHARE_OF_TASK_TIME : 1);
  let turns = Infinity;

  if (ending.kind === "circles") {
    turns = ending.circles * perCircle;
  } else if (ending.kind === "time" && format.isSimultaneous) {
    turns = Math.max(perCircle, Math.floor((ending.minutes * MINUTE) / (playMs + changeoverMs(rules))));
  } else if (ending.kind === "time") {
    const { circles, scale } = fitCircles(rules, sizes.length, ending.minutes * MINUTE);
    turns = Math.max(1, circles) * perCircle;
    playMs = typicalTurnMs(rules) * scale;
  } else if (format.estimate) {
    turns = format.estimate.turnsUntilSpent(rules, perCircle);
  }
  if (!refillsHat(rules)) turns = Math.min(turns, turnsToEmptyHat(rules, words));

  const perSide = format.isSimultaneous ? turns / perCircle : turns / sizes.length;
  const extraMs =
    ending.kind === "time" ? 0 : Number(rules.hasPreview) * MINUTE + Number(rules.hasWarmUp) * playMs;
  return {
    minutes: Math.max(1, Math.round((turns * (playMs + changeoverMs(rules)) + extraMs) / MINUTE)),
    turnsEach: [Math.floor(perSide / Math.max(...sizes)), Math.ceil(perSide / Math.min(...sizes))],
  };
}
