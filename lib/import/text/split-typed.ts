import { MOST_COLUMNS, type Row } from "../sheet";
import { sampleOf, shareOf } from "../tally";
import { checkRowCount } from "../unreadable";
import { SEPARATORS, isInTwoLineCards, spellingsOf } from "./separators";

function unquoted(cell: string): string {
  const text = cell.trim();
  return /^"(?:[^"]|""){1,4000}"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

function isInBrackets(line: string, at: number): boolean {
  const opened = line.lastIndexOf("(", at);
  return opened > line.lastIndexOf(")", at) && line.includes(")", at);
}

/**
 * Matches a term that ends in the dash for an unchanged plural: "der Lehrer, -", or "der Lehrer -" before another
 * dash.
 */
const UNCHANGED_PLURAL = /^.{1,200}?(?:,\s[-–—](?=\s)|\s[-–—](?=\s[-–—]\s))/;

function splitOnce(line: string, spellings: readonly RegExp[]): string[] {
  const sides = splitAtFirst(line, spellings);
  const term = UNCHANGED_PLURAL.exec(line)?.[0];
  if (!term || term.slice(0, -2) !== sides[0]) return sides;
  const [rest, translation] = splitAtFirst(line.slice(term.length), spellings);
  return translation === undefined ? sides : [term + rest, translation];
}

function splitAtFirst(line: string, spellings: readonly RegExp[]): string[] {
  // The space lets "Hund -" count as a word whose translation is still missing.
  const padded = `${line} `;
  for (const spelling of spellings) {
    const first = spelling.exec(padded);
    if (!first) continue;
    // A separator inside brackets is skipped, as in "gehen (ging - gegangen) - to go".
    const from = isInBrackets(line, first.index) ? line.indexOf(")", first.index) : 0;
    const found = spelling.exec(padded.slice(from));
    if (found) return [line.slice(0, from + found.index), line.slice(from + found.index + found[0].length)];
  }
  return [line];
}

/**
 * Returns a function that splits a line into cards, and each card into cells, in the way that most lines suggest.
 */
function splitterFor(lines: readonly string[], separator: string): (line: string) => string[][] {
  const spellings = separator ? spellingsOf(separator) : [];
  const [usual] = spellings;
  const sample = sampleOf(lines.map((line) => line.trim()).filter(Boolean));
  const isHabit = (test: (line: string) => boolean): boolean =>
    sample.length > 1 && shareOf(sample, test) > 0.7;
  const once = (line: string): string[] => splitOnce(line, spellings);
  if (usual && separator === SEPARATORS.spaces) {
    const columns = (line: string): string[] => line.split(usual, MOST_COLUMNS);
    const isTable = (line: string): boolean =>
      columns(line).length > 2 && columns(line).length < MOST_COLUMNS;
    if (isHabit(isTable)) return (line) => [isTable(line) ? columns(line) : once(line)];
  } else if (usual && (separator === SEPARATORS.dash || separator === SEPARATORS.equals)) {
    const cards = (line: string): string[] => line.split(/[,;] | {3,}/).filter(Boolean);
    const isSeveral = (line: string): boolean =>
      cards(line).length > 1 && cards(line).every((card) => usual.test(card));
    if (isHabit(isSeveral)) return (line) => (isSeveral(line) ? cards(line) : [line]).map(once);
  }
  return (line) => [once(line)];
}

/** "Animals:" above "Hund: dog" is a heading, and not a word that lacks its translation. */
function opensSection(lines: readonly string[], index: number): boolean {
  const isLabel = (line = ""): boolean => /[:：]$/.test(line.trim());
  return (
    isLabel(lines[index]) &&
    !lines[index - 1]?.trim() &&
    !isLabel(lines[index + 1]?.trim() || lines[index + 2])
  );
}

/** Splits each card at its first separator only, because later ones belong to the translation. */
export function splitTyped(lines: readonly string[], separator: string): Row[] {
  const isByLine = separator === SEPARATORS.line;
  const isByCard = isByLine && isInTwoLineCards(lines);
  const split = splitterFor(lines, separator);
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const front = isByLine && (!isByCard || lines[index - 1]?.trim()) ? rows.at(-1)?.cells : undefined;
    if (front?.length === 1) front.push(line);
    else if (front && isByCard) front.push(`${front.pop()}\n${line}`);
    else {
      for (const cells of split(line.trim())) {
        const isHeading = separator === SEPARATORS.colon && !cells[1]?.trim() && opensSection(lines, index);
        checkRowCount(rows.push({ number: index + 1, cells: isHeading ? [line] : cells.map(unquoted) }));
      }
    }
  }
  return rows;
}
