import { Rating, createEmptyCard, fsrs, type Grade } from "ts-fsrs";
import { RESULTS, type Result } from "@/lib/text/check-answer";
import { dateOf, dayOf, startOf } from "./days";
import { nextRung } from "./ladder";

const LONGEST_INTERVAL_DAYS = 180;

/** The "easy" rating is never used, because students are not asked to rate their own memory. */
export const RATINGS: Record<Result, Grade> = {
  right: Rating.Good,
  almost: Rating.Hard,
  wrong: Rating.Again,
};

// FSRS's steps of a few minutes are turned off, because a round repeats a missed word itself and children practise
// daily.
const scheduler = fsrs({ learning_steps: [], relearning_steps: [], maximum_interval: LONGEST_INTERVAL_DAYS });

export interface Rated {
  rating: number;
  answeredAt: Date;
}

/** What a card stores. */
export interface Memory {
  /** The start of the student's day on which the word is due. */
  due: Date;
  stability: number;
  difficulty: number;
  scheduledDays: number;
  learningSteps: number;
  reps: number;
  lapses: number;
  state: number;
  rung: number;
  startedAt: Date;
  reviewedAt: Date;
}

/**
 * The memory after one more answer. ts-fsrs counts UTC days, so the student's local day is passed as a UTC date.
 */
export function remember(before: Memory | undefined, answer: Rated, timeZone: string): Memory {
  const { rating } = answer;
  const answeredAt = before && before.reviewedAt > answer.answeredAt ? before.reviewedAt : answer.answeredAt;
  const day = dayOf(answeredAt, timeZone);
  const empty = createEmptyCard(dateOf(day));
  const known = before && {
    ...empty,
    ...before,
    scheduled_days: before.scheduledDays,
    learning_steps: before.learningSteps,
    last_review: dateOf(dayOf(before.reviewedAt, timeZone)),
  };
  const { card } = scheduler.next(known ?? empty, dateOf(day), rating as Grade);
  const { stability, difficulty, reps, lapses, state } = card;
  // ts-fsrs stretches `scheduled_days` to keep its four ratings apart, which would delay a missed word by a day.
  const scheduledDays = scheduler.next_interval(stability, 0);
  return {
    stability,
    difficulty,
    reps,
    lapses,
    state,
    scheduledDays,
    learningSteps: card.learning_steps,
    due: startOf(day + scheduledDays, timeZone),
    rung: nextRung(before?.rung ?? 0, RESULTS.find((result) => RATINGS[result] === rating) ?? "right"),
    startedAt: before?.startedAt ?? answeredAt,
    reviewedAt: answeredAt,
  };
}

/** Replays the answers in time order, so that the order in which they reached the server does not matter. */
export function memoryOf(answers: readonly Rated[], timeZone: string, from?: Memory): Memory | undefined {
  return [...answers]
    .sort((a, b) => a.answeredAt.getTime() - b.answeredAt.getTime() || a.rating - b.rating)
    .reduce<Memory | undefined>((memory, answer) => remember(memory, answer, timeZone), from);
}

/** The chance, by FSRS, that the student recalls the word at that time. */
export function recallChance(
  { stability, reviewedAt }: Pick<Memory, "stability" | "reviewedAt">,
  at: Date,
  timeZone: string,
): number {
  return scheduler.forgetting_curve(
    Math.max(0, dayOf(at, timeZone) - dayOf(reviewedAt, timeZone)),
    stability,
  );
}
