import { shareOf } from "./tally";

// U+F0A7 and U+F0B7 are the bullets of Word's symbol fonts.
const BULLET = /^ *(?:[•◦▪▫■□●○‣⁃·➢➤►▶✓✔☐\uf0a7\uf0b7]\s*|[-–—*+]\s+(?=[^\s,;|=–—-])|o\t)/u;
const NUMBER =
  /^\s{0,8}(?:\(?\p{Nd}{1,5}(?:\.\)|[.)．、）])(?!\p{Nd})|\(?[a-z]\)|[a-z]\.(?=\s))\s*(?![\s=–—]|- |$)/u;
const BARE_NUMBER = /^ *(\d{1,5})(?: [-–—] |: | )(?=\p{L})/u;
const DATE =
  /^ *(\d{1,2})\. (?:Januar|Februar|März|April|Mai|Ju[nl]i|August|Oktober|(?:Sept|Nov|Dez)ember)\b/;
const HEADING = /^#+ |^\D.*:$/;
const EMPTY_ITEM = /^\s*\d{1,5}[.)]\s*$/;

/**
 * Bare numbers are list markers only if they count up, as in "1 dog", "2 cat". In "100 metres" the number is text.
 */
function countsUp(lines: readonly string[]): boolean {
  const numbers = lines.map((line) => Number(BARE_NUMBER.exec(line)?.[1])).filter(Boolean);
  const steps = shareOf(numbers.slice(1), (number, index) => number === (numbers[index] ?? 0) + 1);
  return numbers.length >= 3 && steps >= 0.8;
}

/**
 * Whether the lines are dates, like "1. Mai" and "3. Oktober". Numbers that count up by one are list markers
 * instead.
 */
function areDates(lines: readonly string[]): boolean {
  const days = lines.map((line) => Number(DATE.exec(line)?.[1])).filter(Boolean);
  return days.length * 2 > lines.length && days.some((day, index) => day !== (days[0] ?? 0) + index);
}

/** In "1 - one" the number is the word. In "1 - Hund - dog" it is not. */
function isNumberTheWord(line: string): boolean {
  return /^ *\d+(?: [-–—]|:) /.test(line) && !/[\t=:;,|–—]| - /.test(line.replace(BARE_NUMBER, ""));
}

export interface Item {
  text: string;
  /** The line has no marker, in a list where most lines have one. */
  standsOut: boolean;
}

/** Takes the bullets and numbers off a list. A lone "1. Mai" among unnumbered lines is a word, and stays. */
export function withoutListMarkers(lines: readonly string[]): Item[] {
  const filled = lines.filter((line) => line.trim() !== "" && !EMPTY_ITEM.test(line));
  const items = filled.filter((line) => !HEADING.test(line));
  const marks = (marker: RegExp): boolean => shareOf(items, (line) => marker.test(line)) > 0.5;
  const isCounted = (): boolean =>
    marks(BARE_NUMBER) && countsUp(filled) && shareOf(filled, isNumberTheWord) < 0.5;
  const numbering = marks(NUMBER) && !areDates(filled) ? NUMBER : isCounted() ? BARE_NUMBER : undefined;
  const isList = numbering !== undefined || marks(BULLET);
  return lines.map((line) => {
    if (numbering && EMPTY_ITEM.test(line)) return { text: "", standsOut: false };
    const unnumbered = numbering ? line.replace(numbering, "") : line;
    const text = unnumbered.replace(BULLET, "");
    return { text, standsOut: isList && text === line };
  });
}
