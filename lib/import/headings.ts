import { filledCount, type Row } from "./sheet";
import { sampleOf, shareOf } from "./tally";

const PART =
  "unit|lesson|chapter|week|module|part|section|topic|list|page|year|grade|class|period|lektion|kapitel|einheit|woche|teil|thema|seite|klasse|unidad|lección|capítulo|semana|clase|grupo|tema|unité|leçon|chapitre|semaine|classe|groupe|unità|lezione|lição|unidade|урок|раздел|глава|тема|неделя|модуль|класс|группа|الدرس|الوحدة";
const NUMBERED_PART = new RegExp(`^(?:${PART})\\.? ?\\p{Nd}|^第.{1,4}[课課章]`, "iu");
const TITLE =
  /^(?:\p{L}+ ){0,2}(?:vocabulary|vocab|word ?list|vokabeln|wortschatz|vocabulario|vocabulaire)\b/iu;
/** The line at the top of a worksheet that a student fills in. */
const NAME_LINE = /^(?:name|nom|nombre|nome|naam|имя|фамилия|الاسم) ?(?::[ _.]*$|:? ?_{3})/i;
const MARKED = /^(?:#+ |\/\/|\*\*.+\*\*$|[=-]{2,})|[:：]$/;

/** A line that reads as a heading wherever it stands. */
export function isHeadingText(text: string): boolean {
  const line = text.trim();
  return NUMBERED_PART.test(line) || MARKED.test(line);
}

const NAMES_A_LIST =
  /(?<!\p{L})(?:vocabulary|vocab|word ?list|(?:key|spelling|new) words|spellings|glossary|vokabeln?|vokabel(?:liste|test)|wortschatz|wortliste|vocabulario|vocabulaire|lessico|słownictwo|лексика)(?!\p{L})/iu;
const NAMES_A_PART = new RegExp(`(?<!\\p{L})(?:${PART}|term|gcse|ks)\\.? ?\\p{Nd}`, "iu");

/** Whether a line at the top of a list reads as its title: "French vocabulary", "Animals, Year 7". */
export function isTitleText(text: string): boolean {
  if (text.length > 100) return false;
  const besides = text.replace(NAMES_A_LIST, "").replace(/^(?:the|le|el|die|der|il) /i, "");
  return (
    NAMES_A_PART.test(text) || (NAMES_A_LIST.test(text) && /\p{L}{3}|\d/u.test(besides) && !/^to /.test(text))
  );
}

function firstText({ cells }: Row): string {
  return cells.find(Boolean) ?? "";
}

function lastLineOf(row: Row | undefined): number {
  return row?.continuedBy?.at(-1) ?? row?.number ?? -1;
}

/** "Animals" and "Food" in the top row, each above two columns of its own. */
export function hasBlockTitles([top, ...rest]: readonly Row[]): boolean {
  const width = top?.cells.length ?? 0;
  const below = rest.slice(0, 2);
  const isEveryOther = width >= 4 && top?.cells.every((cell, column) => Boolean(cell) === (column % 2 === 0));
  return isEveryOther === true && below.length === 2 && below.every((row) => filledCount(row) === width);
}

/**
 * Marks a list's title and headings as not being words. The preview shows each, and the teacher can overrule it.
 */
export function markHeadings(rows: readonly Row[]): Row[] {
  const sample = sampleOf(rows);
  const hasPairs = shareOf(sample, (row) => row.cells.length > 1 && filledCount(row) > 1) >= 0.5;
  const hasGapAbove = (index: number): boolean =>
    (rows[index]?.number ?? 0) > lastLineOf(rows[index - 1]) + 1;
  // In a double-spaced list a blank line means nothing.
  const gapsCount = shareOf(rows.slice(1), (_, index) => hasGapAbove(index + 1)) <= 0.5;
  const firstPair = rows.findIndex((row) => filledCount(row) > 1);
  const areRestPairs =
    rows.length > 3 && rows.every((row, index) => index < firstPair || filledCount(row) > 1);
  const firstItem = rows.findIndex((row) => !row.standsOut);
  const areHeadingsRare = shareOf(sample, (row) => isHeadingText(firstText(row))) <= 0.5;

  const isHeading = (row: Row, index: number): boolean => {
    const text = firstText(row);
    const isLone = filledCount(row) === 1;
    const isTitlePlace = index === 0 && rows.length > 2 && gapsCount && hasGapAbove(1);
    const saysSo = areHeadingsRare && isHeadingText(text);
    if (index < 3 && NAME_LINE.test(text)) return true;
    if (index === 0 && hasBlockTitles(rows)) return true;
    // "Woche 1; week 1" and "neue Wörter; new words" are words, so a title of two cells must start with capitals.
    const filled = row.cells.filter(Boolean);
    const isNamed = (cell: string): boolean => isTitleText(cell) && /^\P{Ll}/u.test(cell);
    const isTitleRow = ({ cells }: Row): boolean =>
      cells.some(isNamed) && cells.filter((cell) => /\d/.test(cell) || isTitleText(cell)).length < 2;
    const isAtTop =
      index < 3 &&
      rows.length > index + 2 &&
      rows.slice(0, index).every((it) => filledCount(it) === 1 || isTitleRow(it));
    if (isAtTop && filled.length <= 2 && isTitleRow(row) && shareOf(sample, isTitleRow) <= 0.4) return true;
    if (!isLone) {
      // A row like "Unit 1; Hund; dog" above "; Katze; cat" is not a heading, but the first word of its topic.
      const below = rows[index + 1];
      const isBlankBelow = below && filledCount(below) > 1 && !below.cells[row.cells.indexOf(text)];
      if (isBlankBelow && filledCount(row) > 2) return false;
      // "Woche 1; week 1" is a word and its translation.
      const opens = (index === 0 || hasGapAbove(index)) && row.cells.filter(isHeadingText).length < 2;
      const isTitle = isTitlePlace && TITLE.test(text);
      const isAboveList = index < firstItem && (hasGapAbove(firstItem) || saysSo || TITLE.test(text));
      return isTitle || isAboveList || (opens && (saysSo || (isTitlePlace && row.standsOut === true)));
    }
    if (saysSo || row.standsOut) return true;
    if (!hasPairs)
      return (isTitlePlace && rows.length > 3) || (index === 0 && rows.length > 1 && TITLE.test(text));
    const isUnsplit = row.cells.length === 1;

    if (index < firstPair) {
      if (TITLE.test(text) || (gapsCount && hasGapAbove(index + 1))) return true;
      // A title starts with a capital, so "l'avocat" is a word whose translation is missing.
      return !/^[¿¡(]?\p{Ll}/u.test(text) && (isUnsplit || areRestPairs || hasGapAbove(index + 1));
    }
    return gapsCount && hasGapAbove(index) && isUnsplit;
  };
  return rows.map((row, index) => (!row.aside && isHeading(row, index) ? { ...row, aside: "heading" } : row));
}
