import { LIMITS } from "@/lib/limits";
import { unguardFormula } from "@/lib/text/formula-guard";
import { isOwnHeader } from "../columns/own-export";
import { isHeadingText } from "../headings";
import { withoutListMarkers } from "../list-markers";
import { withPlainArrows, withoutColourCodes, withoutMarkup, withoutStars } from "../markup";
import { nameRoles } from "../roster/name-headers";
import {
  UNKNOWN_LANGUAGES,
  cleanCell,
  closeGaps,
  filledCount,
  type ListLanguages,
  type Row,
  type Sheet,
} from "../sheet";
import { sampleOf, shareOf } from "../tally";
import { Unreadable } from "../unreadable";
import { readDirectives } from "./directives";
import { filledLines } from "./lines";
import { runningText } from "./running-text";
import { SEPARATORS, guessSeparator, isTabular } from "./separators";
import { rejoinPairs, splitTable } from "./split-table";
import { splitTyped } from "./split-typed";
import { splitUnmarked } from "./unmarked-lists";
import { joinWrappedLines } from "./wrapped-lines";

export type Purpose = "words" | "roster";

/** A row of empty cells, an underline, or Markdown's fence or the rule under its table's header. */
const RULE = /^```\w*$|^[\s,;|]*$|^[\s|:+]*[-=_*]{3}[-=_*\s|:+]*$|^(?:\| ?:?-+:? ?){2,}\|$/;
/** `="007"` is how some programs keep a spreadsheet from converting a cell. */
const TEXT_FORMULA = /^="([^"]*)"$/;
/** Blank lines and lines inside cells do not count against the row limit, so lines need a limit of their own. */
const MOST_LINES = 25 * LIMITS.fileRows;

/** Splits a list written on one line: Quizlet's cards with a separator between them, or words with commas. */
function itemsOfLine(line: string): string[] | undefined {
  const runs = new Set(line.slice(0, 2000).match(/[#$%&*+/:;<=>@\\^_|~]{1,8}/g));
  for (const between of [...runs, ","]) {
    const cards = line.split(between, MOST_LINES).filter((card) => card.trim() !== "");
    const inside = cards.length > 1 ? guessSeparator(cards) : "";
    const isPair = (card: string): boolean => (splitTyped([card], inside)[0]?.cells.length ?? 0) > 1;
    if (inside && sampleOf(cards).every(isPair)) return cards;
  }
  // Ten or more cells of plain letters are a list of words, because no single card has so many.
  const cells = line.split(/[,;\t]/, MOST_LINES);
  if (cells.length >= 10 && cells.every((cell) => /^\p{L}[\p{L} '’-]*$/u.test(cell)) && !isOwnHeader(cells))
    return cells;
  const words = line.split(/[,;] |[、，]/, MOST_LINES);
  return words.length > 2 && ["", ",", ";", "，"].includes(guessSeparator([line])) && !/[,;]\S/.test(line)
    ? words
    : undefined;
}

/** Names on one line, as in an e-mail. With a single comma it is "Ruiz, Ana". */
function namesOfLine(line: string): string[] | undefined {
  const names = line.split(line.includes("; ") ? "; " : /, ?|[、，]/, MOST_LINES);
  const isList =
    names.length > (line.includes("; ") ? 1 : 2) && !names.some((name) => /^\S*[\d@]|\t/.test(name));
  return isList && !nameRoles(names) ? names : undefined;
}

const WRAPPED = /^"((?:[^"]|""){1,4000})";*$/;

/** A spreadsheet that opened a CSV file as one column saves each line as one cell, in quotes where it must. */
function unwrapped(lines: string[]): string[] {
  const insideOf = (line: string): string | undefined => WRAPPED.exec(line)?.[1]?.replaceAll('""', '"');
  const sample = sampleOf(lines.filter(Boolean));
  const isAllWrapped = shareOf(sample, (line) => /\D[,;]\S|\t/.test(insideOf(line) ?? "")) > 0.8;
  return lines.map((line) => {
    const inside = line.startsWith('"') ? insideOf(line) : undefined;
    return inside && (isAllWrapped || /^[^"]+,".*"$|^".*",\S/.test(inside)) ? inside : line;
  });
}

function linesOf(text: string): string[] {
  // Ctrl+Z ends a file that DOS programs wrote.
  const lines = withoutColourCodes(text)
    .replace(/^\ufeff+/, "")
    .replaceAll("\x1a", "")
    .split(/\r*\n|[\r\u0085]/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Unreadable("tooManyRows", { limit: LIMITS.fileRows });
  return lines;
}

function itemsOf(lines: string[], splitLine?: (line: string) => string[] | undefined): string[] {
  const filled = lines.filter((line) => line.trim() !== "");
  // If every line but the last ends in a comma, the text is one long line that was wrapped.
  const isOneLine = filled.slice(0, -1).every((line) => line.includes(", ") && /[^,\s],\s*$/.test(line));
  const isList =
    filled.length === 1 || (isOneLine && filled.length > 1 && !filled.at(-1)?.trim().endsWith(","));
  const items = isList ? splitLine?.(filled.join(" ")) : undefined;
  return items ?? lines.map((line) => (line.length < 500 && RULE.test(line) ? "" : line));
}

/** Quizlet writes a line break inside a card as it is, so a line without a tab continues the card above. */
function joinContinuations(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const [text = ""] = row.cells;
    const follows = above && (above.continuedBy?.at(-1) ?? above.number) === row.number - 1;
    if (follows && above.cells.length > 1 && row.cells.length === 1 && !isHeadingText(text)) {
      above.cells.push(`${above.cells.pop()}\n${text}`);
      (above.continuedBy ??= []).push(row.number);
    } else joined.push(row);
  }
  return joined;
}

function splitLines(lines: readonly string[], separator: string, purpose: Purpose): Row[] {
  if (!isTabular(separator)) return splitTyped(lines, separator);
  const { rows, isQuoted } = splitTable(lines, separator);
  if (purpose === "roster") return rows;
  if (separator === "\t") {
    const joined = joinContinuations(rows);
    // Gaps are closed only if no row ends in an empty cell. Such padding means that a program wrote real columns.
    return joined.every(({ cells }) => cells.at(-1)) ? closeGaps(joined) : joined;
  }
  return isQuoted ? rows : rejoinPairs(rows, separator);
}

function usableSeparator(claimed: string | undefined, lines: readonly string[], purpose: Purpose): string {
  const sample = sampleOf(lines.filter(Boolean));
  const guess = guessSeparator(lines);
  const listsNames = guess === SEPARATORS.colon && shareOf(sample, (line) => /: [^:,]+, /.test(line)) > 0.5;
  if (!claimed && purpose === "roster" && listsNames) return ",";
  // A hyphen, a space or a line break is no separator in a roster, because names like "Anne-Marie Roy" contain
  // them.
  if (!claimed) return purpose === "roster" && ["-", " ", "\n"].includes(guess) ? "" : guess;
  const share = (separator: string): number => shareOf(sample, (line) => line.includes(separator));
  return !guess || share(claimed) >= Math.max(0.9 * share(guess), 0.01) ? claimed : guess;
}

/**
 * Splits text into rows and cells, at `chosen` or else at the separator that it seems to use. The languages show
 * where the translations start in a list that has no separator.
 */
export function textSheet(
  text: string,
  purpose: Purpose,
  chosen?: string,
  languages: ListLanguages = UNKNOWN_LANGUAGES,
): { sheet: Sheet; separator: string } {
  const written = linesOf(text);
  const mayBeProse =
    purpose === "words" && chosen === undefined && written.length <= LIMITS.fileRows && !/\S\t/.test(text);
  const paragraphs = mayBeProse ? runningText(filledLines(written), languages) : undefined;
  if (paragraphs) {
    const rows = paragraphs.map((row) => ({ ...row, cells: row.cells.map((cell) => cleanCell(cell)) }));
    return { sheet: { name: "", rows }, separator: SEPARATORS.none };
  }
  const all = itemsOf(
    written,
    chosen === undefined ? { words: itemsOfLine, roster: namesOfLine }[purpose] : undefined,
  );
  const directives = readDirectives(all);
  const raw = all.map((line, index) => (index < directives.lineCount ? "" : line));
  const firstLine = (raw.find(Boolean) ?? "").slice(0, 1000).replaceAll('"', "");
  const ownSeparator = ["\t", ",", ";"].find((it) => isOwnHeader(firstLine.split(it)));
  const isVerbatim = ownSeparator !== undefined;
  const isTyped = !isVerbatim && directives.columns === undefined;
  const items = isTyped
    ? withoutListMarkers(purpose === "words" ? unwrapped(raw).map(withPlainArrows) : raw)
    : undefined;
  const lines = items?.map((item) => item.text) ?? raw;
  const marked = chosen ?? ownSeparator ?? usableSeparator(directives.separator, lines, purpose);
  const isOpen = isTyped && purpose === "words" && !directives.separator;
  const unmarked = isOpen ? splitUnmarked(lines, marked, chosen !== undefined, languages) : undefined;
  const separator = unmarked?.separator ?? marked;
  const split = unmarked?.rows ?? splitLines(lines, separator, purpose);
  const isCsv = isVerbatim || separator === "," || separator === ";";
  const textOf = (cell: string): string => {
    const text = isCsv ? unguardFormula(cell) : cell;
    return cleanCell(isVerbatim ? text : withoutMarkup(text.replace(TEXT_FORMULA, "$1")), isVerbatim);
  };
  const rows = (isOpen && !isTabular(separator) ? joinWrappedLines(split) : split)
    .map((row) => ({
      ...row,
      // A line that is bold by itself is a heading, and keeps the stars that show it.
      cells: row.cells.map((cell) =>
        textOf(isVerbatim || isCsv || row.cells.length < 2 ? cell : withoutStars(cell)),
      ),
      ...(items?.[row.number - 1]?.standsOut && { standsOut: true }),
    }))
    .filter((row) => filledCount(row) > 0 || row.isCut);
  const columnNames = directives.columns?.split(separator || "\t").map((name) => cleanCell(name));
  const isLastFirst =
    separator === "," && shareOf(sampleOf(lines.filter(Boolean)), (line) => /\p{L}, /u.test(line)) > 0.5;
  const { claims, details } = directives;
  return { sheet: { name: "", rows, columnNames, claims, details, isVerbatim, isLastFirst }, separator };
}
