import { DAY_MS } from "@/lib/durations";
import { COUNTDOWN_MS, MINUTE, SECOND } from "./clock";
import { formatOf, lastAnswerMs } from "./format-of";
import { cardPace } from "./formats/salon";
import type { Rules } from "./rules";
import { taskCard } from "./salon-cards";
import { activeSides } from "./sides";
import type { State, Turn } from "./state";

const SHORTEST_TURN_MS = 10 * SECOND;
/** A longer wait with no clock running is a break, and does not use up a game's minutes. */
const BREAK_MS = 2 * MINUTE;
/** The bell ends a game only if it is at most this far away. Otherwise the game lasts its set minutes. */
export const BELL_NOTICE_MS = 120 * MINUTE;

function roundToFive(seconds: number): number {
  return Math.max(5, Math.round(seconds / 5) * 5);
}

/** A turn's time limit. With a task card it is the card's time, shortened if the die was rolled. */
export function limitMs(
  rules: Rules,
  turn: Pick<Turn, "task" | "timeScale" | "cardWords" | "roll">,
): number | null {
  const { task, timeScale, cardWords, roll } = turn;
  if (!rules.hasClock) return null;
  if (cardWords === undefined || task.mode === "clue") {
    return (timeScale === 1 ? rules.turnSeconds : roundToFive(rules.turnSeconds * timeScale)) * SECOND;
  }
  const card = taskCard(task.mode, cardWords);
  const scale = cardPace(rules, task.mode) * timeScale;
  const full = Math.max(SHORTEST_TURN_MS / SECOND, roundToFive(card.seconds * scale));
  // At a quick pace the rounding could leave a roll with no less time, and its bonus would be free.
  const seconds = roll ? Math.min(full - 5, roundToFive((card.rolled[roll - 1] ?? 0) * scale)) : full;
  return seconds * SECOND;
}

/** Time in play for an average turn. */
export function typicalTurnMs(rules: Rules): number {
  return (formatOf(rules).estimate?.typicalTurnSeconds(rules) ?? rules.turnSeconds) * SECOND;
}

/** An allowance for what surrounds a turn: changing seats, the countdown and the review. */
export function changeoverMs(rules: Rules): number {
  return formatOf(rules).changeoverSeconds * SECOND + COUNTDOWN_MS + lastAnswerMs(rules);
}

export function turnsInCircle(rules: Rules, sideCount: number): number {
  const { turnsPerCircle, isSimultaneous } = formatOf(rules);
  return isSimultaneous ? turnsPerCircle : turnsPerCircle * sideCount;
}

/** How the time that is left divides into equal circles: how many, and how much of its usual time a turn gets. */
export function fitCircles(
  rules: Rules,
  sideCount: number,
  leftMs: number,
): { circles: number; scale: number } {
  const [turns, usual, changeover] = [
    turnsInCircle(rules, sideCount),
    typicalTurnMs(rules),
    changeoverMs(rules),
  ];
  const shortest = Math.min(usual, Math.max(SHORTEST_TURN_MS, usual / 3));
  const circles = Math.min(
    Math.round(leftMs / (turns * (usual + changeover))) || 1,
    Math.floor(leftMs / (turns * (shortest + changeover))),
  );
  const each = circles > 0 ? leftMs / (circles * turns) - changeover : shortest;
  return { circles: Math.max(0, circles), scale: Math.min(1, each / usual) };
}

/** Null unless the game ends by time. */
export function timeLeftMs({ rules: { ending }, spentMs }: State, at: number): number | null {
  if (ending.kind !== "time") return null;
  const byMinutes = ending.minutes * MINUTE - (spentMs ?? 0);
  if (ending.bellAt === null) return byMinutes;
  const rings = Math.floor((at - ending.bellAt) / DAY_MS);
  const sinceBell = at - ending.bellAt - rings * DAY_MS;
  // A bell that has rung ends the game only if the game had started by then.
  if (rings >= 0 && sinceBell <= (spentMs ?? -1)) return -sinceBell;
  return DAY_MS - sinceBell <= BELL_NOTICE_MS ? DAY_MS - sinceBell : byMinutes;
}

/**
 * The share of their usual time that the turns of a circle starting now can have, if the game is to end on time.
 */
export function timeScale(state: State, at: number): number {
  const left = timeLeftMs(state, at);
  if (left === null || formatOf(state.rules).stopsAfterAnyTurn) return 1;
  return fitCircles(state.rules, activeSides(state).length, left).scale;
}

/** Adds the time since the last command to the game's length, leaving out long breaks. */
export function caughtUp(state: State, at: number): State {
  const clock = state.turn?.clock;
  const longest = BREAK_MS + (clock && clock.since !== null ? (clock.limitMs ?? 0) : 0);
  return {
    ...state,
    at,
    spentMs: state.spentMs === null ? 0 : state.spentMs + Math.min(at - state.at, longest),
  };
}
