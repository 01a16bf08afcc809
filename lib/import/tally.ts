/** The part of `items` that passes the test, from 0 to 1. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** The value that occurs most often. Of several, the one seen first. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return bestOf([...counts], ([, count]) => count)?.[0];
}

/** The item with the highest score. Of several, the first. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const scored = { item, score: score(item) };
    if (!best || scored.score > best.score) best = scored;
  }
  return best?.item;
}

/** At most `size` items, spread evenly, so that a guess costs the same for a list of any length. */
export function sampleOf<T>(items: readonly T[], size = 200): readonly T[] {
  if (items.length <= size) return items;
  return Array.from({ length: size }, (_, index) => items[Math.floor((index * items.length) / size)] as T);
}
