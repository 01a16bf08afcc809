import { MOST_COLUMNS, type Row } from "../sheet";
import { commonest, sampleOf } from "../tally";
import { checkRowCount } from "../unreadable";

interface Place {
  line: number;
  at: number;
}

/**
 * Whether a quoted cell's lines look like rows of the table. If so, its quotes are two stray ones, and are plain
 * text.
 */
function holdsRows(parts: readonly string[], separator: string): boolean {
  const below = parts.slice(1);
  if (separator === "\t") return below.some((part) => /\S\t/.test(part));
  const isRow = (part: string): boolean =>
    part.replaceAll(`${separator} `, "").slice(0, -1).includes(separator);
  return below.length > 1 && below.every(isRow);
}

/** The cell whose opening quote is at `from`, unless its closing quote is not at the cell's end. */
function quotedCell(
  lines: readonly string[],
  from: Place,
  separator: string,
): (Place & { text: string }) | undefined {
  const parts: string[] = [];
  for (let line = from.line, start = from.at + 1; line < lines.length; line++, start = 0) {
    const text = lines[line] ?? "";
    let quote = text.indexOf('"', start);
    while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
    parts.push(text.slice(start, quote < 0 ? undefined : quote));
    if (quote < 0) continue;
    let at = quote + 1;
    while (text[at] === " ") at++;
    if ((at < text.length && text[at] !== separator) || holdsRows(parts, separator)) return undefined;
    return { text: parts.join("\n").replaceAll('""', '"'), line, at };
  }
  return undefined;
}

interface Split {
  cells: string[];
  lastLine: number;
  isQuoted: boolean;
  isCut?: boolean;
}

function splitRow(lines: readonly string[], first: number, separator: string): Split {
  let text = lines[first] ?? "";
  if (!text.includes('"')) {
    const cells = text.split(separator, MOST_COLUMNS + 1);
    if (cells.length <= MOST_COLUMNS) return { cells, lastLine: first, isQuoted: false };
  }
  const split: Split = { cells: [], lastLine: first, isQuoted: false };
  for (let at = 0; at <= text.length; at++) {
    let opening = at;
    while (text[opening] === " ") opening++;
    const quoted =
      text[opening] === '"' && quotedCell(lines, { line: split.lastLine, at: opening }, separator);
    if (quoted) {
      split.cells.push(quoted.text);
      split.isQuoted = true;
      split.lastLine = quoted.line;
      text = lines[quoted.line] ?? "";
      at = quoted.at;
    } else {
      const end = text.indexOf(separator, at);
      split.cells.push(text.slice(at, end < 0 ? undefined : end));
      at = end < 0 ? text.length : end;
    }
    if (split.cells.length > MOST_COLUMNS && split.cells.pop()?.trim()) split.isCut = true;
  }
  return split;
}

/** Papa Parse is not used, because it takes `"hi" (informal)` for a quoted cell and reads on into later rows. */
export function splitTable(lines: readonly string[], separator: string): { rows: Row[]; isQuoted: boolean } {
  const rows: Row[] = [];
  let isQuoted = false;
  for (let line = 0; line < lines.length; line++) {
    if (lines[line] === "") continue;
    const split = splitRow(lines, line, separator);
    const { cells, isCut } = split;
    if (isCut) rows.push({ number: line + 1, cells, isCut });
    else if (cells.some((cell) => cell.trim() !== "")) rows.push({ number: line + 1, cells });
    checkRowCount(rows.length);
    isQuoted ||= split.isQuoted;
    line = split.lastLine;
  }
  return { rows, isQuoted };
}

/** Puts back together what was split at a comma with a space after it. */
function joinProse(cells: readonly string[], separator: string): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    const isProse = joined.length > 0 && /^ +\S/.test(cell);
    joined.push(isProse ? `${joined.pop()}${separator}${cell}` : cell);
  }
  return joined;
}

/**
 * Rejoins translations that were split at their own commas, since neither Quizlet nor people quote them. In a list
 * of pairs, the real separator is the comma with no space after it, or else the first.
 */
export function rejoinPairs(rows: Row[], separator: string): Row[] {
  const usual = (widths: number[]): number =>
    commonest(widths.filter((it) => it > 1).sort((a, b) => a - b)) ?? 1;
  const sample = sampleOf(rows);
  const widths = sample.map(({ cells }) => cells.length);
  const tight = sample.map(({ cells }) => joinProse(cells, separator).length);
  const isTight = separator !== "|" && tight.filter((width) => width > 1).length * 2 >= sample.length;
  const isRagged = new Set(widths.filter((width) => width > 1)).size > 1;
  const width = isTight ? usual(tight) : isRagged && separator === "," ? 2 : usual(widths);
  return rows.map((row) => {
    if (row.cells.length <= width) return row;
    const joined = isTight ? joinProse(row.cells, separator) : row.cells;
    const cells = joined.length >= width ? joined : row.cells;
    if (width !== 2 || cells[0]?.trim() === "") return { ...row, cells };
    const rest = cells.slice(1).filter((cell) => cell.trim() !== "");
    return { ...row, cells: [cells[0] ?? "", rest.join(separator)] };
  });
}
