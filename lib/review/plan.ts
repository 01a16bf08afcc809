import { KNOWN_DAYS } from "@/lib/known-days";
import { dayOf } from "./days";
import type { CardSummary, Pool } from "./pool";
import type { PlayedWord, RecentGame } from "./recent-games";
import { recallChance } from "./schedule";

const NEW_WORDS_A_DAY = 10;
/** This limit holds however near a due date is. */
const MOST_NEW_WORDS_A_DAY = 30;
/** The class's misses are limited, because several tables can miss more words than one child can practise. */
const CLASS_MISSES_A_GAME = 10;

export type Reason = "ownMiss" | "classMiss" | "due" | "new" | "practice";

export interface Planned {
  wordId: string;
  reason: Reason;
}

export type Standing = "new" | "learning" | "known";
export type Progress = Record<Standing, number>;

export function standingOf(card: CardSummary | undefined): Standing {
  return !card ? "new" : card.stability >= KNOWN_DAYS ? "known" : "learning";
}

export function progressOf({ cards }: Pool, wordIds: readonly string[]): Progress {
  const progress = { new: 0, learning: 0, known: 0 };
  for (const wordId of wordIds) progress[standingOf(cards.get(wordId))]++;
  return progress;
}

/** Keeps each word once, with the first reason given for it. */
export function distinct(planned: Planned[]): Planned[] {
  const seen = new Set<string>();
  return planned.filter(({ wordId }) => !seen.has(wordId) && seen.add(wordId));
}

/** The student's own misses, then those of the class's hardest that the student did not answer rightly. */
export function missesIn({ words }: RecentGame, studentId: string): (Planned & PlayedWord)[] {
  const missed = words.filter(({ misses }) => misses > 0);
  const isOwn = ({ missedBy }: PlayedWord): boolean => missedBy.includes(studentId);
  return [
    ...words.filter(isOwn).map((word) => ({ ...word, reason: "ownMiss" as const })),
    ...missed
      .slice(0, CLASS_MISSES_A_GAME)
      .filter((word) => !isOwn(word) && !word.knownBy.includes(studentId))
      .map((word) => ({ ...word, reason: "classMiss" as const })),
  ];
}

/**
 * The words missed in recent games that the student has not answered since, in review or rightly in a later game.
 * Games never change a card's schedule.
 */
function openMisses({ games, cards, learner }: Pool): Planned[] {
  const known = games.flatMap(({ words }) => words.filter(({ knownBy }) => knownBy.includes(learner.id)));
  return games
    .flatMap((game) => missesIn(game, learner.id))
    .filter(({ wordId, playedAt }) => !known.some((it) => it.wordId === wordId && it.playedAt > playedAt))
    .filter(({ wordId, playedAt }) => (cards.get(wordId)?.reviewedAt.getTime() ?? 0) < playedAt)
    .map(({ wordId, reason }) => ({ wordId, reason }));
}

/** The due words, with the most likely to be forgotten first. */
function dueWords({ cards, learner }: Pool, now: Date): Planned[] {
  return [...cards]
    .filter(([, card]) => card.due <= now)
    .map(([wordId, card]) => ({ wordId, chance: recallChance(card, now, learner.timeZone) }))
    .sort((a, b) => a.chance - b.chance)
    .map(({ wordId }) => ({ wordId, reason: "due" }));
}

/**
 * Today's share of the assigned words that are new. The share grows if that is needed to begin them all by their
 * due date.
 */
function newWords({ sets, cards, learner }: Pool, missed: Planned[], now: Date): Planned[] {
  const today = dayOf(now, learner.timeZone);
  const begunToday = [...cards].filter(([, it]) => dayOf(it.startedAt, learner.timeZone) === today);
  const taken = new Set([
    ...begunToday.map(([wordId]) => wordId),
    ...missed.map(({ wordId }) => wordId).filter((wordId) => !cards.has(wordId)),
  ]);
  const unmet = new Set<string>();
  let share = NEW_WORDS_A_DAY;
  for (const { wordIds, dueOn } of sets) {
    for (const wordId of wordIds) if (!cards.has(wordId) || taken.has(wordId)) unmet.add(wordId);
    if (dueOn === null || dueOn < today) continue;
    // New words from outside these sets use up the day's share without helping with the due date, so they are added
    // on top.
    const others = [...taken].filter((wordId) => !unmet.has(wordId)).length;
    share = Math.max(share, others + Math.ceil(unmet.size / (dueOn - today + 1)));
  }
  return [...unmet]
    .filter((wordId) => !taken.has(wordId))
    .slice(0, Math.max(0, Math.min(share, MOST_NEW_WORDS_A_DAY) - taken.size))
    .map((wordId) => ({ wordId, reason: "new" }));
}

/** What the student has left to do today, in order. */
export function planToday(pool: Pool, now: Date): Planned[] {
  const missed = openMisses(pool);
  return distinct([...missed, ...dueWords(pool, now), ...newWords(pool, missed, now)]);
}

/** Orders words for free practice: missed, due and new ones, then whichever have waited longest. */
export function planPractice(pool: Pool, wordIds: readonly string[], now: Date): Planned[] {
  const wanted = new Set(wordIds);
  const answeredAt = (wordId: string): number => pool.cards.get(wordId)?.reviewedAt.getTime() ?? 0;
  const rest = [...wanted]
    .sort((a, b) => answeredAt(a) - answeredAt(b))
    .map((wordId): Planned => ({ wordId, reason: pool.cards.has(wordId) ? "practice" : "new" }));
  return distinct([...openMisses(pool), ...dueWords(pool, now), ...rest]).filter((it) =>
    wanted.has(it.wordId),
  );
}
