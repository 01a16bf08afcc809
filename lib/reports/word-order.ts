/** A word is hard from this many times the usual word's time, and easy from as many times quicker. */
export const HARD_FROM = 1.25;
const VERY_HARD_FROM = 1.75;
/** A word's estimate is flagged as uncertain when its evidence is worth fewer tests than this. */
export const SOLID_TESTS = 3;
/** A set of hardest words holds about as many as one short game gets through. */
const HARDEST_WORDS = 12;

export interface WordStanding {
  /** The model's estimate of its time, as a multiple of the usual word's. Null without a test. */
  slowness: number | null;
  /** Missed at least once, and never guessed. */
  nobodyGot: boolean;
  /** The whole class tried it, and too few got it. */
  fewGot: boolean;
  /** A word that every team missed at once in Race counts as one. */
  missedShowings: number;
  guessRate: number | null;
}

export type Grade = "veryHard" | "hard" | "usual" | "easy";

export function gradeOf(slowness: number): Grade {
  if (slowness >= HARD_FROM) return slowness >= VERY_HARD_FROM ? "veryHard" : "hard";
  return slowness > 1 / HARD_FROM ? "usual" : "easy";
}

/** Words that nobody guessed come first, the most often missed on top. The rest follow by estimated difficulty. */
export function hardestFirst<Word extends WordStanding>(words: Word[]): Word[] {
  const defeats = ({ nobodyGot, missedShowings }: Word): number => (nobodyGot ? missedShowings : 0);
  return words.toSorted(
    (a, b) =>
      defeats(b) - defeats(a) ||
      (b.slowness ?? 0) - (a.slowness ?? 0) ||
      (a.guessRate ?? 2) - (b.guessRate ?? 2),
  );
}

export function isHard({ nobodyGot, fewGot, slowness }: WordStanding): boolean {
  return nobodyGot || fewGot || (slowness ?? 0) >= HARD_FROM;
}

/** Picks the words for a set or game of the hardest. The words must already be sorted by `hardestFirst`. */
export function toReteach<Word extends WordStanding>(words: Word[]): Word[] {
  // A word that the class was seen to miss must not lose its place to one that is only estimated to be slow.
  const wasMissed = ({ nobodyGot, fewGot }: Word): number => Number(nobodyGot || fewGot);
  return words
    .filter(isHard)
    .sort((a, b) => wasMissed(b) - wasMissed(a))
    .slice(0, HARDEST_WORDS);
}
