import { dayOf, startOf } from "./days";
import type { Planned } from "./plan";
import type { Pool } from "./pool";

/**
 * How many words the student has answered today and need not answer again, once `aboutToAnswer` are answered too.
 * The day's goal is these and the words still planned.
 */
export function doneToday(
  { cards, learner: { timeZone } }: Pool,
  planned: Planned[],
  now: Date,
  aboutToAnswer: string[] = [],
): number {
  const since = startOf(dayOf(now, timeZone), timeZone);
  const waiting = new Set(planned.map(({ wordId }) => wordId));
  const done = [...cards].flatMap(([wordId, { reviewedAt }]) =>
    reviewedAt >= since && !waiting.has(wordId) ? wordId : [],
  );
  return new Set([...done, ...aboutToAnswer]).size;
}
