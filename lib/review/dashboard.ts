import type { Student } from "@/lib/auth/student";
import { doneToday } from "./daily-goal";
import { dayOf, daysInARow, type Day } from "./days";
import { ownGames, practiceOf, type OwnGame, type Practice } from "./history";
import { learnerOf, type Learner } from "./learner";
import { missesIn, planToday, progressOf, type Progress, type Reason } from "./plan";
import { poolOf, type AssignedSet, type Pool } from "./pool";
import { readWords } from "./read-words";
import type { StudyWord } from "./study-word";

const GAME_WORDS_SHOWN = 12;

export interface LastGame {
  id: string;
  title: string;
  /** The missed words. A word is done once the student has answered it since the game. */
  words: (StudyWord & { isDone: boolean })[];
}

/**
 * A student's dashboard holds only their own and the whole class's data, and never names or measures a classmate.
 */
export interface Dashboard {
  learner: Learner;
  today: Day;
  toDo: { missed: number; due: number; new: number };
  /** How many words are done today. With `toDo` they make the day's goal. */
  done: number;
  hasWords: boolean;
  lastGame: LastGame | null;
  sets: (Omit<AssignedSet, "wordIds"> & { progress: Progress })[];
  topics: { topic: string; progress: Progress }[];
  practice: Practice;
  daysInARow: number;
  games: OwnGame[];
}

async function lastGame({ games: [game], learner, cards }: Pool): Promise<LastGame | null> {
  if (!game) return null;
  const missed = new Map(missesIn(game, learner.id).map(({ wordId, playedAt }) => [wordId, playedAt]));
  // With pictures only, an empty list may just mean that the missed words have no picture, so the game is not
  // shown.
  if (learner.picturesOnly && missed.size === 0) return null;
  const words = await readWords(learner, [...missed.keys()].slice(0, GAME_WORDS_SHOWN));
  const isDone = (id: string): boolean => (cards.get(id)?.reviewedAt.getTime() ?? 0) >= (missed.get(id) ?? 0);
  return {
    id: game.id,
    title: game.title,
    words: words.map((word) => ({ ...word, isDone: isDone(word.id) })),
  };
}

function byTopic(pool: Pool): Dashboard["topics"] {
  const wordIds = new Map<string, string[]>([...pool.topics.values()].map((topic) => [topic, []]));
  for (const [wordId, topic] of pool.topics) wordIds.get(topic)?.push(wordId);
  return [...wordIds].map(([topic, ids]) => ({ topic, progress: progressOf(pool, ids) }));
}

export async function dashboard(student: Student, now = new Date()): Promise<Dashboard> {
  const learner = await learnerOf(student);
  const [pool, practice, games] = await Promise.all([
    poolOf(learner, now),
    practiceOf(learner, now),
    ownGames(student),
  ]);
  const today = dayOf(now, learner.timeZone);
  const plan = planToday(pool, now);
  const count = (...reasons: Reason[]): number =>
    plan.filter(({ reason }) => reasons.includes(reason)).length;
  return {
    learner,
    today,
    practice,
    games,
    toDo: { missed: count("ownMiss", "classMiss"), due: count("due"), new: count("new") },
    done: doneToday(pool, plan, now),
    hasWords: pool.topics.size > 0,
    lastGame: await lastGame(pool),
    sets: pool.sets.map(({ wordIds, ...set }) => ({ ...set, progress: progressOf(pool, wordIds) })),
    topics: byTopic(pool),
    daysInARow: daysInARow(new Set(practice.days.keys()), today),
  };
}
