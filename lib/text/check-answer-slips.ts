import type { Spelling } from "./check-answer-languages";

/** Scripts in which a changed character is a typing mistake, and not another syllable or word. */
const ALPHABETIC =
  /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Armenian}\p{sc=Georgian}\p{M}]+$/u;
/** Only in Latin and Greek is a mark a mere accent. On "й", "パ" or "ไม้" it makes another letter or tone. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu;
/** Plain spellings of the letters that Unicode does not split into a base and an accent. */
const PLAIN: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ı: "i",
  ħ: "h",
  ß: "ss",
  œ: "oe",
  æ: "ae",
  ð: "d",
  þ: "th",
  ə: "e",
};
const KATAKANA_OFFSET = 0x60;

/** Shorter words that differ by a letter are mostly other words: "cat" and "cap". */
const SHORTEST_WITH_SLIP = 5;
/** A changed letter is forgiven only in longer words, so that "horse" is not taken for "house". */
const SHORTEST_WITH_WRONG_LETTER = 6;
const SHORTEST_WITH_TWO_SLIPS = 11;

export function replaceLetters(text: string, letters: Record<string, string> = {}): string {
  return text.replace(/./gu, (letter) => letters[letter] ?? letter);
}

/** The text without what a learner most often gets slightly wrong: accents, and the kind of kana. */
export function roughly(text: string, { near }: Spelling): string {
  const unaccented = replaceLetters(text, near).normalize("NFD").replace(ACCENTS, "").normalize("NFC");
  return replaceLetters(unaccented, PLAIN).replace(/[ァ-ヶ]/g, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET),
  );
}

/** Whether at most `edits` letters added, dropped, swapped or (if allowed) changed turn one into the other. */
export function isWithin(a: string, b: string, edits: number, mayChange: boolean): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const rest = (skipA: number, skipB: number): boolean =>
    isWithin(a.slice(at + skipA), b.slice(at + skipB), edits - 1, mayChange);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return rest(1, 0) || rest(0, 1) || (mayChange && rest(1, 1)) || (isSwap && rest(2, 2));
}

export function isTypo(typed: string, word: string): boolean {
  if (!ALPHABETIC.test(word) || word.length < SHORTEST_WITH_SLIP) return false;
  const single = (text: string): string => text.replace(/(.)\1/gu, "$1");
  if (single(typed) === single(word)) return true;
  // Two mistakes are forgiven only if the first two letters match, because a prefix can reverse the meaning.
  const edits = word.length >= SHORTEST_WITH_TWO_SLIPS && typed.slice(0, 2) === word.slice(0, 2) ? 2 : 1;
  return isWithin(typed, word, edits, word.length >= SHORTEST_WITH_WRONG_LETTER);
}
