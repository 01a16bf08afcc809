import type { Block } from "../files/page";
import { MOST_COLUMNS, type Row } from "../sheet";
import { bestOf, shareOf } from "../tally";
import { checkRowCount } from "../unreadable";
import { rowsOf, type Cell } from "./cells";
import { isMostlyParagraphs, pdfText } from "./pdf-text";
import { medianOf, overlapOf, type PdfPage } from "./runs";

/** A bullet, a list's number, or the dash between two sides. Set off by tabs, each looks like a column. */
const MARKER = /^(?:\d{1,3}[.)]|[-–—=:•·▪◦●○■□☐→\p{Co}])$/u;
/** How many rows above and below are searched for a full one. */
const NEARBY = 30;

/** The most cells that more than a stray row has. */
function widthOf(rows: readonly Cell[][]): number {
  const counts = rows.map(({ length }) => length).sort((a, b) => b - a);
  return Math.min(MOST_COLUMNS, counts[Math.floor(counts.length / 20)] ?? 0);
}

/** A row that lacks some cells takes its columns from the full rows near it. */
function inColumns(row: readonly Cell[], fullRows: readonly Cell[][], width: number): string[] {
  if (row.length === width || fullRows.length === 0) return row.map(({ text }) => text);
  const known = fullRows.flatMap((full) => full.map((cell, column) => ({ cell, column })));
  const texts = Array<string>(width).fill("");
  for (const cell of row) {
    const column = bestOf(known, (it) => overlapOf(it.cell, cell))?.column ?? 0;
    texts[column] = `${texts[column]} ${cell.text}`.trim();
  }
  return texts;
}

function tableOf(drawn: readonly Cell[][], isHeading: (row: Cell[]) => boolean): Row[] {
  const pairs = drawn.filter(({ length }) => length > 1);
  const isFromRight = shareOf(pairs, ([a, b]) => (a?.left ?? 0) > (b?.left ?? 0)) > 0.5;
  const rows = drawn.map((row) => row.toSorted((a, b) => (isFromRight ? b.left - a.left : a.left - b.left)));
  const width = widthOf(pairs);
  return rows.map((row, at) => {
    const near = row.length === width ? [] : rows.slice(Math.max(0, at - NEARBY), at + NEARBY);
    const fullRows = near.filter(({ length }) => length === width);
    const [cell] = row;
    const spans = (full: Cell[]): boolean => full.filter((it) => cell && overlapOf(it, cell) > 0).length > 1;
    const standsOut = isHeading(row) || (row.length === 1 && shareOf(fullRows, spans) > 0.5);
    return { number: at + 1, cells: inColumns(row, standsOut ? [] : fullRows, width), standsOut };
  });
}

/** A PDF as a word processor's document: one table if its text stands in columns, and otherwise its lines. */
export function pdfBlocks(pages: readonly PdfPage[]): Block[] {
  if (isMostlyParagraphs(pages)) return [{ text: pdfText(pages), isHeading: false }];
  const all = pages.flatMap(({ runs }) => rowsOf(runs));
  checkRowCount(all.length);
  const rows = all.map((row) => row.filter(({ text }) => !MARKER.test(text))).filter(({ length }) => length);
  const bodySize = medianOf(rows.flat().map(({ size }) => size));
  const isLarge = (row: Cell[]): boolean => row.length === 1 && (row[0]?.size ?? 0) > 1.1 * bodySize;
  const body = rows.filter((row) => !isLarge(row));
  if (shareOf(body, ({ length }) => length > 1) >= 0.4) return [{ name: "", rows: tableOf(rows, isLarge) }];
  return rows.map((row) => ({ text: row.map(({ text }) => text).join(" "), isHeading: isLarge(row) }));
}
