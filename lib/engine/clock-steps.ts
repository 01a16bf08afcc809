import { CLOCK_STEP_MS } from "./clock";
import type { Refusal } from "./commands";
import type { State } from "./state";
import { caughtUp } from "./timing";

/** Whether a stamp lies further in the future than a slow network can explain. */
export function isAhead(stamp: number, now: number): boolean {
  return stamp - now > CLOCK_STEP_MS;
}

/** When the turn's clock started, or will after the countdown. Null unless it is running. */
function runningSince({ turn }: State): number | null {
  return turn?.phase === "playing" ? turn.clock.since : null;
}

/** Shifts the game's timestamps to a clock that reads `to` where the old one read `from`. */
function redated(state: State, from: number, to: number): State {
  const { turn } = state;
  const moved = { ...(state.spentMs === null ? state : caughtUp(state, from)), at: to };
  if (!turn || turn.clock.since === null) return moved;
  return { ...moved, turn: { ...turn, clock: { ...turn.clock, since: turn.clock.since + to - from } } };
}

/**
 * Carries a game across a jump of the server's clock from `from` to `at`, so that a running turn keeps the time
 * that it had. It is refused once the game is on the new clock, because several instances may see one jump.
 */
export function stepClock(state: State, from: number, at: number): State | Refusal {
  const isNeeded =
    at < from
      ? state.turn !== null && state.spentMs !== null && state.at > at
      : runningSince(state) !== null && state.at <= from;
  return isNeeded ? redated(state, Math.max(from, state.at), at) : "notNow";
}

/**
 * Recovers from the server's clock having been set back unnoticed, which shows as a command stamped well before
 * the last one. The game goes on from its last command, or from the end of its countdown.
 */
export function steppedBack(state: State, at: number): State {
  if (!isAhead(state.at, at)) return state;
  return redated(state, Math.max(state.at, runningSince(state) ?? state.at), at);
}
