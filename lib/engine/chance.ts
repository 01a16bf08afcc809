/** The finaliser of MurmurHash3: each bit of the input changes about half of the output. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function hash(text: string): number {
  let bits = 0;
  for (let i = 0; i < text.length; i++) bits = mix(bits + text.charCodeAt(i) + 0x9e3779b9);
  return bits;
}

/**
 * A random whole number below `size`. The same arguments always give the same number, so undoing a roll of the die
 * and rolling again gains nothing.
 */
export function chance(seed: string, purpose: string, counter: number, size: number): number {
  return Math.floor((hash(`${purpose}:${counter}:${seed}`) / 2 ** 32) * size);
}

/** A favoured item is three times as likely as another to come next, as if it had three slips in the hat. */
export function shuffled<T>(
  items: readonly T[],
  seed: string,
  purpose: string,
  counter: number,
  isFavoured?: (item: T) => boolean,
): T[] {
  const base = hash(`${purpose}:${counter}:${seed}`);
  return items
    .map((item, index) => {
      const key = mix(base + Math.imul(index + 1, 0x9e3779b9));
      return { item, key: isFavoured?.(item) ? Math.min(key, mix(key + 1), mix(key + 2)) : key };
    })
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** The card that follows `drawn` others from a deck that is reshuffled whenever it runs out. */
export function nextCard<T>(deck: readonly T[], seed: string, purpose: string, drawn: number): T | undefined {
  return shuffled(deck, seed, purpose, Math.floor(drawn / deck.length))[drawn % deck.length];
}
