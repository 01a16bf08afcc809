/** A word is hard from this many times the usual word's time, and easy from as many times quicker. */
export const HARD_FROM = 1.25;
const VERY_HARD_FROM = 1.75;
/** With fewer tests than this, the evidence is thin. */
export const SOLID_TESTS = 3;
/** As many as one short game gets through. */
const HARDEST_WORDS = 12;

export interface WordStanding {
  /** The model's estimate of its time, as a multiple of the usual word's. Null without a test. */
  slowness: number | null;
  /** Missed at least once, and never guessed. */
  nobodyGot: boolean;
  /** A word that every team missed at once in Race counts as one. */
  missedShowings: number;
  guessRate: number | null;
}

export type Grade = "veryHard" | "hard" | "usual" | "easy";

export function gradeOf(slowness: number): Grade {
  if (slowness >= HARD_FROM) return slowness >= VERY_HARD_FROM ? "veryHard" : "hard";
  return slowness > 1 / HARD_FROM ? "usual" : "easy";
}

/** What happened goes before what is estimated: words that nobody got come first, the most often missed on top. */
export function hardestFirst<Word extends WordStanding>(words: Word[]): Word[] {
  const defeats = ({ nobodyGot, missedShowings }: Word): number => (nobodyGot ? missedShowings : 0);
  return words.toSorted(
    (a, b) =>
      defeats(b) - defeats(a) ||
      (b.slowness ?? 0) - (a.slowness ?? 0) ||
      (a.guessRate ?? 2) - (b.guessRate ?? 2),
  );
}

export function isHard({ nobodyGot, slowness }: WordStanding): boolean {
  return nobodyGot || (slowness ?? 0) >= HARD_FROM;
}

/** Of words that are in order: those that a set or a game of the hardest words takes. */
export function toReteach<Word extends WordStanding>(words: Word[]): Word[] {
  return words.filter(isHard).slice(0, HARDEST_WORDS);
}
