import type { Mascot } from "./mascots";
import type { Mode } from "./modes";
import type { Rules, Support } from "./rules";
import type { Condition } from "./salon-cards";
import type { Twist } from "./twist-cards";

/** Rises when a stored state needs converting. See `lib/games/store/stored-state.ts`. */
export const STATE_FORMAT = 1;

export const OUTCOMES = ["guessed", "timedOut", "givenUp", "passed", "fouled", "removed"] as const;
/** What a referee can say of a word. */
export type MarkedOutcome = (typeof OUTCOMES)[number];
/**
 * A word that the whole class tries is judged by a count instead. It is `guessed` if enough of them got it, `missed`
 * if too few did, and `uncounted` if no one knows how many did.
 */
export type Outcome = MarkedOutcome | "missed" | "uncounted";

/** A turn's clock. It stores when it started, so time can pass without the state changing. */
export interface Clock {
  /** Null when the turn has no time limit. */
  limitMs: number | null;
  /** Time played before `since`. */
  usedMs: number;
  /** When it last started, or will after the countdown. Null while it stands still. */
  since: number | null;
}

export interface Guess {
  side: number;
  /** The side's guessers at the time; sides can change later. */
  players: number[];
  /** Time in play until the guess. */
  ms: number;
  /** Race: it was not marked in play, so its time is an estimate. */
  isAdded?: boolean;
}

/** Partners: one team's show of hands for one word. */
export interface Hands {
  side: number;
  /** How many of its pairs got the word. */
  count: number;
  pairs: number;
}

/** One word, from when it is drawn until it is settled. */
export interface Showing {
  slip: number;
  /** How often the hat had been refilled when this word was drawn. */
  filling: number;
  drawnAt: number;
  /** The clock's reading when it was drawn. */
  fromMs: number;
  ms: number;
  /** Null while it is in play. */
  outcome: Outcome | null;
  /** In the order they came. */
  guesses: Guess[];
  /** Race: how a word that some teams guessed ended for the others. */
  endedAs?: MarkedOutcome;
  /** Race: guesses that a correction took back. A team that is marked again gets its time back. */
  struck?: Guess[];
  /** Passed with "we don't know this word". */
  isUnknown?: boolean;
  /** The explainer was warned for a coded signal. */
  hasWarning?: boolean;
  /**
   * Why the word is hidden from the shared screen: the guessers are facing it to watch a drawing, or have yet to
   * turn away after one.
   */
  cover?: "drawing" | "waiting";
  /** How many of its sentences were revealed after the first. */
  hints?: number;
  /** The most support that the game gave while it was shown. Unset means that of the rules. */
  support?: Support;
  hands?: Hands[];
  /** Everyone guesses: how many students had a device to answer on. `guesses` holds those who were right. */
  asked?: number;
  /** The word was turned over after its turn, for a steal. */
  isRevealed?: boolean;
  /** An undo turned it back, but the room has seen it. */
  wasRevealed?: boolean;
  /** Its outcome was changed in the review, where the room has read it. */
  isCorrected?: boolean;
  /** The teams that stole it. An empty list means that none could. */
  stolenBy?: number[];
}

/** Two partners. In a trio, two of them share a role. */
export interface Pair {
  explainers: number[];
  guessers: number[];
}

/** Who does what for one side in one turn. */
export interface Lineup {
  side: number;
  /** Empty when the app is the explainer. */
  explainers: number[];
  guessers: number[];
  /** Partners: who works with whom. */
  pairs?: Pair[];
  /** Reads the word to the explainer, and so does not guess. */
  reader?: number;
}

export interface Task {
  mode: Mode;
  /** Null is "as many as fit". */
  words: number | null;
}

/** The last answer has no phase of its own. It is the final seconds of `playing`, as read from the clock. */
export type TurnPhase = "ready" | "choose" | "playing" | "review";

export interface Turn {
  /** From 0, through the whole game. */
  number: number;
  circle: number;
  isWarmUp: boolean;
  /** There is one lineup, unless all sides play at once, when each has its own. */
  lineups: [Lineup, ...Lineup[]];
  phase: TurnPhase;
  task: Task;
  /** Below 1 when the circle was shortened to finish in time. */
  timeScale: number;
  clock: Clock;
  showings: Showing[];
  /** Salon: the card's number of words, which the task may fall short of. Set once the card is turned. */
  cardWords?: number;
  /** The game was ended in the middle of it, or a player whom it needed left. */
  isCutShort?: boolean;
  /** The referee has finished with its steal, or skipped it. */
  isStealOver?: boolean;
  /** Partners: the question that the referee has moved to since the last count. */
  handsStep?: number;
  /** No one wanted to explain, so the app does. */
  isGivenToApp?: boolean;
  roll?: number;
  condition?: Condition;
}

/** One table's game. It holds numbers only: slips index the game's words, players its participants. */
export interface State {
  stateFormat: typeof STATE_FORMAT;
  /** Secret. */
  seed: string;
  rules: Rules;
  /** What the teacher has switched to in mid-game. The rules keep the support that the game began with. */
  support?: Support;
  slipCount: number;
  /** Slips that are kept out of drawing and showing tasks. */
  unfit: { draw: number[]; show: number[] };
  /** Slips that tend to come out of the hat earlier. */
  favoured?: number[];
  /** The players of each side, in the order they take turns. A player who leaves keeps their place. */
  sides: number[][];
  /** How many sides there were before the first late arrival. Unset until then. */
  dealtSides?: number;
  firstSide: number;
  away: number[];
  /** Players who get longer turns. */
  unhurried?: number[];
  /** By player, for pairing by support level: 0 gets the most help. Secret. */
  levels?: number[];
  /** By side: how many pairs the teacher has counted in the room, where the students pair up themselves. */
  pairCounts?: Record<number, number>;
  /** One entry for each turn that a player let go to a teammate, or arrived too late for. */
  skipped: number[];
  /** Points that the teacher gave or took. */
  adjustments: { side: number; points: number }[];
  /** By side. */
  mascots?: (Mascot | null)[];
  /** In the order they were drawn. */
  twists?: Twist[];
  /** The first turn of the final round, once it has been called. */
  finalFrom?: number;
  /** How often the hat was refilled. In Three rounds this is the round, from 0. */
  filling: number;
  isPreviewing: boolean;
  past: Turn[];
  /** Null once the game is over. */
  turn: Turn | null;
  /** When the last command was accepted. It decreases only if the server's clock is set back. */
  at: number;
  /** Length of the game so far, without long breaks. Null until the first command. */
  spentMs: number | null;
}

/** The state of a game that is not over. */
export type Live = State & { turn: Turn };

export function isLive(state: State): state is Live {
  return state.turn !== null;
}

export function allTurns(state: State): Turn[] {
  return state.turn ? [...state.past, state.turn] : state.past;
}

export function closedTurns(state: State): Turn[] {
  return allTurns(state).filter(({ phase }) => phase === "review");
}

/** The turns that count: all but the warm-up. */
export function scoringTurns(turns: Turn[]): Turn[] {
  return turns.filter(({ isWarmUp }) => !isWarmUp);
}

export function isAppExplaining({ lineups }: Pick<Turn, "lineups">): boolean {
  return lineups[0].explainers.length === 0;
}

/** Replaces the current turn or a past one. */
export function withTurnReplaced(state: State, turn: Turn): State {
  if (turn.number === state.turn?.number) return { ...state, turn };
  return { ...state, past: state.past.map((it) => (it.number === turn.number ? turn : it)) };
}

export function withTurn(state: Live, change: Partial<Turn>): Live {
  return { ...state, turn: { ...state.turn, ...change } };
}

/** Changes the word in play, or every word of a board. */
export function withOpenShowings(state: Live, change: (showing: Showing) => Partial<Showing>): Live {
  const showings = state.turn.showings.map((it) => (it.outcome === null ? { ...it, ...change(it) } : it));
  return withTurn(state, { showings });
}

export function withShowing(turn: Turn, index: number, change: Partial<Showing>): Turn {
  return { ...turn, showings: turn.showings.map((it, i) => (i === index ? { ...it, ...change } : it)) };
}
