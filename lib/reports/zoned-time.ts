import { DAY_MS } from "@/lib/durations";
import { MINUTE } from "@/lib/engine/clock";

/** Every zone's offset, and every change of one, falls on a quarter of an hour. */
const STEP = 15 * MINUTE;

/** Gives what the clocks of a zone show at an instant, as a date whose UTC fields hold that reading. */
export function wallClock(timeZone = "UTC"): (at: Date) => Date {
  // Swedish writes dates as ISO 8601 does.
  const format = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" });
  const offsets = new Map<number, number>();
  return (at) => {
    const step = Math.floor(at.getTime() / STEP) * STEP;
    const offset = offsets.get(step) ?? Date.parse(`${format.format(step).replace(" ", "T")}Z`) - step;
    offsets.set(step, offset);
    return new Date(at.getTime() + offset);
  };
}

/**
 * When a day such as `2027-03-28` begins in a zone, or the day `later` days on. Postgres cannot be asked: a
 * server may lack the older names of zones, which browsers still send.
 */
export function startOfDay(day: string, zone: string | undefined, later = 0): Date {
  const midnight = Date.parse(day) + later * DAY_MS;
  const clock = wallClock(zone);
  // The start is searched for, because a change to summer time can skip midnight itself.
  let at = midnight - DAY_MS;
  while (clock(new Date(at)).getTime() < midnight) at += STEP;
  return new Date(at);
}

/** The teacher's time zone. Call this only in the browser, since the server does not know it. */
export function browserZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}
