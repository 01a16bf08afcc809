// What a browser remembers of open practice. It never leaves the browser.
import { LIMITS } from "@/lib/limits";
import type { ReviewAnswer } from "../answer";
import { nextRung } from "../ladder";
import type { PlayableRound } from "../round";
import { ROUND_WORDS } from "../round-queue";
import type { RoundWords } from "./word-list";

/** Missed words may take only part of a round, so that a child who struggles still reaches new ones. */
const MISSES_A_ROUND = 3;

interface Remembered {
  rung: number;
  isMissed: boolean;
}

/** By word id, the word that was answered longest ago first. */
export type OpenProgress = ReadonlyMap<string, Remembered>;

/** Damaged text counts as no progress. */
export function parseProgress(text: string | null): OpenProgress {
  try {
    const pairs = JSON.parse(text ?? "[]") as [string, Remembered][];
    return new Map(pairs.filter(([, { rung }]) => Number.isInteger(rung)));
  } catch {
    return new Map();
  }
}

/** The oldest words are dropped beyond the size of the largest set. */
export function progressText(progress: OpenProgress): string {
  return JSON.stringify([...progress].slice(-LIMITS.setWords));
}

export function without(progress: OpenProgress, wordIds: readonly string[]): OpenProgress {
  const forgotten = new Set(wordIds);
  return new Map([...progress].filter(([id]) => !forgotten.has(id)));
}

export function withAnswer(
  progress: OpenProgress,
  { wordId, result }: Pick<ReviewAnswer, "wordId" | "result">,
): OpenProgress {
  const rung = nextRung(progress.get(wordId)?.rung ?? 0, result);
  return new Map(without(progress, [wordId])).set(wordId, { rung, isMissed: result === "wrong" });
}

export function countPractised(progress: OpenProgress, wordIds: readonly string[]): number {
  return wordIds.filter((id) => progress.has(id)).length;
}

/** A few missed words, then new ones in the list's order, then those that have waited longest. */
export function chooseWords(progress: OpenProgress, wordIds: readonly string[]): string[] {
  const listed = new Set(wordIds);
  const met = [...progress.keys()].filter((id) => listed.has(id));
  const missed = met.filter((id) => progress.get(id)?.isMissed).slice(0, MISSES_A_ROUND);
  const unmet = wordIds.filter((id) => !progress.has(id));
  return [...new Set([...missed, ...unmet, ...met])].slice(0, ROUND_WORDS);
}

export function openRound(
  { words, ...fetched }: RoundWords,
  progress: OpenProgress,
  wordIds: readonly string[],
): PlayableRound {
  const before = countPractised(progress, wordIds);
  const after = before + words.filter(({ id }) => !progress.has(id)).length;
  return {
    ...fetched,
    words: words.map((word) => ({ ...word, reason: "practice", rung: progress.get(word.id)?.rung ?? 0 })),
    done: { before, after },
    left: wordIds.length - after,
    picturesOnly: false,
    homeLanguage: null,
  };
}
