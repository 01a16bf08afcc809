/** The scripts that put no spaces between words, with their punctuation. */
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー。、，！？]/u;

/** Joins two lines that a page's width parted. A hyphen at the end of the first is kept. */
export function joinLines(first: string, second: string): string {
  // U+2010 and the soft hyphen are what programs add when they break a word.
  if (/\p{L}[\u00ad\u2010]$/u.test(first.slice(-2))) return first.slice(0, -1) + second;
  const isTight =
    /\p{L}-$/u.test(first.slice(-2)) || (UNSPACED.test(first.slice(-1)) && UNSPACED.test(second.slice(0, 1)));
  return isTight ? first + second : `${first} ${second}`;
}
