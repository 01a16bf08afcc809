import type { Clock } from "./state";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const COUNTDOWN_MS = 3 * SECOND;
/** Two readings of the server's time that disagree by more than this mean that its clock was set. */
export const CLOCK_STEP_MS = 5 * SECOND;

export function elapsed({ usedMs, since }: Clock, at: number): number {
  return since === null ? usedMs : usedMs + Math.max(0, at - since);
}

/** When the limit is reached. Null if the clock has none or stands still. */
export function deadline({ limitMs, usedMs, since }: Clock): number | null {
  return limitMs === null || since === null ? null : since + limitMs - usedMs;
}

export function stopped(clock: Clock, at: number): Clock {
  return { ...clock, usedMs: elapsed(clock, at), since: null };
}

/** A clock that has not run yet begins with the countdown. */
export function running(clock: Clock, at: number): Clock {
  return { ...clock, since: clock.usedMs === 0 ? at + COUNTDOWN_MS : at };
}

/** False until the countdown is over. */
export function hasBegun({ usedMs, since }: Clock, at: number): boolean {
  return usedMs > 0 || (since !== null && at >= since);
}
