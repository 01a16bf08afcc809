import { isMiss } from "@/lib/game/attempts";
import type { Outcome } from "@/lib/game/state";

/** As if each word had already had this many guesses at the usual rate, so that one attempt cannot decide. */
const PRIOR_GUESSES = 1.5;

export interface Try {
  outcome: Outcome;
  ms: number;
  revealed: boolean;
}

export function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

const isGuess = ({ outcome }: Try): boolean => outcome === "guessed";
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Missed at least once, and never guessed. */
export function nobodyGot(tries: Try[]): boolean {
  return tries.some(isMiss) && !tries.some(isGuess);
}

/**
 * Words that nobody got come first. The rest go by their guesses per second in play, against the game's own
 * rate. Words with only fouls or cut-off showings say nothing, and come last.
 */
export function hardestFirst<Word extends { tries: Try[] }>(words: Word[]): Word[] {
  const isTest = (it: Try): boolean => isGuess(it) || isMiss(it);
  const evidence = ({ tries }: Word): Try[] => tries.filter((it) => isTest(it) && !it.revealed);
  const all = words.flatMap(evidence);
  const typicalMs = median(all.filter(isGuess).map(({ ms }) => ms)) ?? 1;
  // A quick pass is still a miss, or the word that everyone skips would look average.
  const msOf = ({ outcome, ms }: Try): number =>
    outcome === "passed" || outcome === "givenUp" ? Math.max(ms, typicalMs) : ms;
  const rate = Math.max(1, all.filter(isGuess).length) / Math.max(1, sum(all.map(msOf)));

  const ranked = words.map((word) => {
    const tries = evidence(word);
    const ease =
      (PRIOR_GUESSES + tries.filter(isGuess).length) / (PRIOR_GUESSES + rate * sum(tries.map(msOf)));
    return { word, ease, group: nobodyGot(word.tries) ? 0 : word.tries.some(isTest) ? 1 : 2 };
  });
  return ranked.sort((a, b) => a.group - b.group || a.ease - b.ease).map(({ word }) => word);
}
