import { boardWords } from "./boards";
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
  /** How many words each student answers, where everyone answers every word. */
  wordsEach?: number;
}

function turnsToEmptyHat(rules: Rules, words: number): number {
  const format = formatOf(rules);
  if (format.estimate) return format.estimate.turnsToEmptyHat(rules, words);
  const perTurn = format.hasBoard
    ? boardWords(rules)
    : (format.wordsPerTurn ?? typicalTurnMs(rules) / MS_PER_WORD);
  return Math.ceil(words / perTurn) * (format.rounds?.length ?? 1);
}

/** How a game is likely to go, for sides of these sizes and this many words. */
export function estimate(rules: Rules, sizes: number[], words: number): Estimate {
  const { ending } = rules;
  const format = formatOf(rules);
  const perCircle = turnsInCircle(rules, sizes.length);
  let playMs =
    typicalTurnMs(rules) * (format.namesGuessers || format.hasPrivateAnswers ? SHARE_OF_TASK_TIME : 1);
  let turns = Infinity;

  if (ending.kind === "circles") {
    turns = ending.circles * perCircle;
  } else if (ending.kind === "time" && format.stopsAfterAnyTurn) {
    const fewest = format.isSimultaneous ? perCircle : 1;
    turns = Math.max(fewest, Math.floor((ending.minutes * MINUTE) / (playMs + changeoverMs(rules))));
  } else if (ending.kind === "time") {
    const { circles, scale } = fitCircles(rules, sizes.length, ending.minutes * MINUTE);
    turns = Math.max(1, circles) * perCircle;
    playMs = typicalTurnMs(rules) * scale;
  } else if (format.estimate) {
    turns = format.estimate.turnsUntilSpent(rules, perCircle);
  }
  if (!refillsHat(rules)) turns = Math.min(turns, turnsToEmptyHat(rules, words));

  const perSide = format.isSimultaneous ? turns / perCircle : turns / sizes.length;
  // With boards, everyone explains once in a circle, however large their side is.
  const sharers = format.hasBoard ? [1] : sizes;
  const extraMs =
    ending.kind === "time" ? 0 : Number(rules.hasPreview) * MINUTE + Number(rules.hasWarmUp) * playMs;
  return {
    minutes: Math.max(1, Math.round((turns * (playMs + changeoverMs(rules)) + extraMs) / MINUTE)),
    turnsEach: [Math.floor(perSide / Math.max(...sharers)), Math.ceil(perSide / Math.min(...sharers))],
    ...(format.hasPrivateAnswers && { wordsEach: turns }),
  };
}

export interface Busyness {
  /** The share of the class that explains or guesses while a word is in play, from 0 to 1. */
  share: number;
  /** What the others can do meanwhile, if anything. */
  others: "steal" | "guessSilently" | null;
}

/** `tables` holds the sizes of each table's sides. */
export function busyness(rules: Rules, tables: number[][], hasOwnDevices: boolean): Busyness {
  const { isSimultaneous, isSport, audience, hasSteals, hasSilentGuesses } = formatOf(rules);
  const sum = (numbers: number[]): number => numbers.reduce((total, it) => total + it, 0);
  const busyAt = (sizes: number[]): number => {
    if (isSimultaneous || audience === "otherSides") return sum(sizes);
    return isSport ? Math.min(2, sum(sizes)) : sum(sizes) / Math.max(1, sizes.length);
  };
  const students = sum(tables.flat());
  const share = students === 0 ? 1 : sum(tables.map(busyAt)) / students;
  if (share === 1) return { share, others: null };
  if (hasSteals && rules.allowsSteals) return { share, others: "steal" };
  return { share, others: hasSilentGuesses && hasOwnDevices ? "guessSilently" : null };
}
