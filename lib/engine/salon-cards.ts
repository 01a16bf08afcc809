import type { TaskMode } from "./modes";

export const DECKS = ["traditional", "mostlyExplain"] as const;
export type Deck = (typeof DECKS)[number];

export interface TaskCard {
  mode: TaskMode;
  words: number;
  /** How many the traditional deck holds. */
  copies: number;
  seconds: number;
  /** The shortened time for a roll of 1 to 6. */
  rolled: readonly [number, number, number, number, number, number];
}

/** The task deck and its time table. */
export const TASK_CARDS: readonly TaskCard[] = [
  { mode: "explain", words: 1, copies: 2, seconds: 25, rolled: [10, 10, 15, 15, 20, 20] },
  { mode: "explain", words: 2, copies: 3, seconds: 35, rolled: [15, 15, 20, 25, 30, 30] },
  { mode: "explain", words: 3, copies: 3, seconds: 40, rolled: [15, 20, 25, 30, 30, 35] },
  { mode: "explain", words: 4, copies: 2, seconds: 50, rolled: [20, 25, 30, 35, 40, 45] },
  { mode: "draw", words: 1, copies: 4, seconds: 60, rolled: [25, 30, 35, 40, 50, 55] },
  { mode: "draw", words: 2, copies: 3, seconds: 110, rolled: [45, 55, 65, 75, 90, 100] },
  { mode: "show", words: 1, copies: 4, seconds: 110, rolled: [45, 55, 65, 75, 90, 100] },
  { mode: "show", words: 2, copies: 3, seconds: 210, rolled: [85, 105, 125, 145, 170, 190] },
];

/** How many copies of each of `TASK_CARDS` go into the deck that favours speaking. It also has 24 cards. */
const MOSTLY_EXPLAIN = [4, 6, 5, 3, 2, 1, 2, 1];

export function taskDeck(deck: Deck, modes: readonly TaskMode[]): TaskCard[] {
  return TASK_CARDS.flatMap((card, index) => {
    const copies = deck === "traditional" ? card.copies : (MOSTLY_EXPLAIN[index] ?? 0);
    return modes.includes(card.mode) ? Array<TaskCard>(copies).fill(card) : [];
  });
}

export function taskCard(mode: TaskMode, words: number): TaskCard {
  const card = TASK_CARDS.find((card) => card.mode === mode && card.words === words);
  if (!card) throw new RangeError(`There is no card to ${mode} ${words} words`);
  return card;
}

/** Each condition's deck, and what it pays. */
export const CONDITION_CARDS = {
  noVerbs: { mode: "explain", points: 2 },
  sing: { mode: "explain", points: 1 },
  sayHat: { mode: "explain", points: 2 },
  questionsOnly: { mode: "explain", points: 2 },
  pastTense: { mode: "explain", points: 2 },
  whatItIsNot: { mode: "explain", points: 2 },
  threeWords: { mode: "explain", points: 1 },
  beTheThing: { mode: "explain", points: 1 },

  rectangles: { mode: "draw", points: 2 },
  ovals: { mode: "draw", points: 2 },
  otherHand: { mode: "draw", points: 1 },
  oneLine: { mode: "draw", points: 1 },
  unseen: { mode: "draw", points: 3 },
  tenStrokes: { mode: "draw", points: 2 },
  straightLines: { mode: "draw", points: 1 },
  dots: { mode: "draw", points: 2 },

  fists: { mode: "show", points: 2 },
  seated: { mode: "show", points: 1 },
  smiling: { mode: "show", points: 1 },
  eyesCovered: { mode: "show", points: 2 },
  oneHand: { mode: "show", points: 1 },
  slowMotion: { mode: "show", points: 1 },
  backTurned: { mode: "show", points: 2 },
  handsBehind: { mode: "show", points: 3 },
} as const satisfies Record<string, { mode: TaskMode; points: number }>;

export type Condition = keyof typeof CONDITION_CARDS;
export const CONDITIONS = Object.keys(CONDITION_CARDS) as Condition[];

/** What a task card is worth to the leader who keeps it. */
export const CARD_POINTS = 2;
export const UNFINISHED_PENALTY = 1;
export const FOUL_PENALTY = 1;

/** A lower roll leaves less time, and pays more. */
export function rollPoints(roll: number): number {
  return roll <= 3 ? 2 : 1;
}

/** For a game on paper. Each card has one value on each face. */
export const POINT_CARDS = [
  { faces: [1, 5], copies: 24 },
  { faces: [-1, -3], copies: 8 },
] as const;
