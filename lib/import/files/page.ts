import { cleanCell, closeGaps, filledCount, type ListLanguages, type Row, type Sheet } from "../sheet";
import { shareOf } from "../tally";
import { textSheet, type Purpose } from "../text/text-sheet";
import { checkRowCount } from "../unreadable";
import { gridSheet } from "./grid";

export interface Paragraph {
  text: string;
  isHeading: boolean;
  isCentred?: boolean;
  /** All of its text is bold or underlined. */
  isEmphasised?: boolean;
}

/** What a word processor's document is made of. */
export type Block = Paragraph | { name: string; rows: Row[] };

/**
 * Some teachers type a whole list into the cells of one row, a word on each line. Each line becomes its own row.
 */
function unfolded(rows: Row[]): Row[] {
  if (rows.length > 3) return rows;
  let added = 0;
  return rows.flatMap((row) => {
    const columns = Array.from(row.cells, (cell = "") => cell.split("\n").filter((line) => line.trim()));
    const heights = columns.map((lines) => lines.length).filter(Boolean);
    const height = Math.max(0, ...heights);
    const areAbreast = heights.every((it) => it === height) && (heights.length > 1 || rows.length === 1);
    const arePairs = shareOf(columns.flat(), (line) => / [-–—=] /.test(line)) >= 0.8;
    const number = row.number + added;
    if (height < 3 || !(areAbreast || arePairs)) return [{ ...row, number }];
    checkRowCount((added += height - 1));
    return Array.from({ length: height }, (_, at) => ({
      ...row,
      number: number + at,
      cells: columns.map((lines) => lines[at] ?? ""),
    }));
  });
}

const MOST_TITLES = 3;

/** Few teachers use a heading's style. They centre a title or make it bold, unlike the list below it. */
function titlesOf(blocks: readonly Block[]): Block[] {
  const filled = blocks.filter((block) => "rows" in block || block.text.trim());
  const isProminent = (block: Block): boolean =>
    "text" in block && Boolean(block.isHeading || block.isCentred || block.isEmphasised);
  const count = filled.findIndex((block) => !isProminent(block));
  const isRare = shareOf(filled.slice(count), isProminent) < 0.3;
  return count > 0 && count <= MOST_TITLES && isRare ? filled.slice(0, count) : [];
}

function tableSheet(name: string, rows: readonly Row[], linesAbove: number): Sheet {
  const sheet = gridSheet(
    name,
    rows.map((row) => ({ ...row, number: linesAbove + row.number })),
  );
  return { ...sheet, rows: closeGaps(sheet.rows), isPage: true };
}

/**
 * A sheet for each table, named after the line above it, and one for the lines outside the tables. Lines and
 * table rows are numbered straight through the document.
 */
export function pageSheets(
  blocks: readonly Block[],
  purpose: Purpose,
  chosen?: string,
  languages?: ListLanguages,
): { sheets: Sheet[]; separator?: string } {
  const lines: string[] = [];
  const headings = new Set<number>();
  const tables: Sheet[] = [];
  const titles = purpose === "words" ? titlesOf(blocks) : [];
  let lastLine = "";
  for (const block of blocks) {
    if ("rows" in block) {
      const rows = unfolded(block.rows);
      tables.push(tableSheet(cleanCell(lastLine).slice(0, 100), rows, lines.length));
      lines.length += rows.at(-1)?.number ?? 0;
      lastLine = "";
    } else {
      if (block.isHeading || titles.includes(block)) headings.add(lines.length + 1);
      // Repeated tabs count as one, because teachers use them only to line up the translations.
      for (const line of block.text.split("\n")) lines.push(line.replace(/\t+/g, "\t"));
      lastLine = block.text.trim() || lastLine;
    }
  }
  const { sheet, separator } = textSheet(lines.join("\n"), purpose, chosen, languages);
  // Beside tables, lines that are not a list of pairs are titles and instructions.
  const isList =
    tables.every(({ rows }) => rows.length < 2) ||
    (sheet.rows.length > tables.length + 1 && shareOf(sheet.rows, (row) => filledCount(row) > 1) > 0.6);
  const rows = sheet.rows.map((row): Row =>
    !isList || headings.has(row.number) ? { ...row, aside: "heading" } : row,
  );
  return { sheets: [...tables, { ...sheet, rows }], ...(isList && rows.length > 0 && { separator }) };
}
