import type { WordOfStudent } from "./student-report";

type Printed = Pick<WordOfStudent, "term" | "translation">;

// The server cannot measure the page, so these estimate it in CSS pixels and in letters of average width.
/** The height that the headings and figures leave free on a Letter page, which is shorter than A4. */
const FREE_HEIGHT = 545;
const SLIPS = { mostHeight: 190, rowHeight: 46, lineHeight: 28, lineLetters: 68, paddingLetters: 4 };
const TABLE = { rowPadding: 5, lineHeight: 20, lineLetters: 44 };
const WIDE_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

function widthOf(text: string): number {
  return text.length + (text.match(WIDE_LETTER)?.length ?? 0);
}

function slipsHeight(words: readonly Printed[]): number {
  let height = 0;
  let room = 0;
  for (const { term } of words) {
    const width = widthOf(term) + SLIPS.paddingLetters;
    if (width > room) {
      height += SLIPS.rowHeight + SLIPS.lineHeight * (Math.ceil(width / SLIPS.lineLetters) - 1);
      room = SLIPS.lineLetters;
    }
    room -= width;
  }
  return height;
}

function rowHeight({ term, translation }: Printed): number {
  const linesOf = (text: string): number => Math.ceil(widthOf(text) / TABLE.lineLetters);
  const lines = linesOf(`${term} ${translation}`) === 1 ? 1 : linesOf(term) + linesOf(translation);
  return TABLE.rowPadding + lines * TABLE.lineHeight;
}

/** Chooses the slips and table rows that fit on a student's one-page report, preferring earlier words. */
export function fitOnePage<Word extends Printed>(
  slips: readonly Word[],
  rows: readonly Word[],
): { slips: Word[]; rows: Word[] } {
  const fittingSlips = slips.filter((_, index) => slipsHeight(slips.slice(0, index + 1)) <= SLIPS.mostHeight);
  let room = FREE_HEIGHT - slipsHeight(fittingSlips);
  const fittingRows: Word[] = [];
  for (const word of rows) {
    if (rowHeight(word) > room) continue;
    room -= rowHeight(word);
    fittingRows.push(word);
  }
  return { slips: fittingSlips, rows: fittingRows };
}
