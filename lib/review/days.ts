import { DAY_MS } from "@/lib/durations";

/** Every time zone differs from UTC by whole quarters of an hour, so a day never begins in the middle of one. */
export const QUARTER_HOUR_MS = 15 * 60_000;
const QUARTERS_EITHER_SIDE = 15 * 4;

/** A day of the calendar, counted from 1 January 1970. */
export type Day = number;

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { timeZone });
  formats.set(timeZone, format);
  return format;
}

/** The zone's usual name, or undefined if there is no such zone. */
export function canonicalTimeZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export function dayOf(at: Date | number, timeZone: string): Day {
  const [month = 1, day = 1, year = 1970] = formatIn(timeZone).format(at).split("/").map(Number);
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

/** Finds the start of a day by search, because on the day that the clocks change there may be no midnight. */
export function startOf(day: Day, timeZone: string): Date {
  const at = (quarters: number): number => day * DAY_MS + quarters * QUARTER_HOUR_MS;
  let [before, within] = [-QUARTERS_EITHER_SIDE, QUARTERS_EITHER_SIDE];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dayOf(at(middle), timeZone) < day) before = middle;
    else within = middle;
  }
  return new Date(at(within));
}

/** The day at midnight UTC. Format it with `timeZone: "UTC"`. */
export function dateOf(day: Day): Date {
  return new Date(day * DAY_MS);
}

/** Counts the streak of days with practice. Not having practised yet today does not break it. */
export function daysInARow(practised: ReadonlySet<Day>, today: Day): number {
  const last = practised.has(today) ? today : today - 1;
  let count = 0;
  while (practised.has(last - count)) count++;
  return count;
}
