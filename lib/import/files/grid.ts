import { isOwnHeader } from "../columns/own-export";
import { withoutListMarkers } from "../list-markers";
import { withoutMarkup } from "../markup";
import { MOST_COLUMNS, cleanCell, filledCount, type ListLanguages, type Row, type Sheet } from "../sheet";
import { sampleOf, shareOf } from "../tally";
import { textSheet, type Purpose } from "../text/text-sheet";

/** An empty row of a template, which holds only its number. */
function isOnlyNumbered(row: Row): boolean {
  return filledCount(row) === 1 && /^\d+[.)]?$/.test(row.cells.find(Boolean) ?? "");
}

function removeListMarkers(rows: Row[], width: number): void {
  for (let column = 0; column < width; column++) {
    const cells = rows.map((row) => row.cells[column] ?? "");
    // A column of bare numbers is left alone, so that `guessRoles` can decide whether they are words.
    const isText = (cell: string): boolean => /\p{L}/u.test(cell);
    if (shareOf(sampleOf(cells.filter(Boolean)), isText) < 0.5) continue;
    for (const [index, { text }] of withoutListMarkers(cells).entries()) {
      if (text !== cells[index]) rows[index]?.cells.splice(column, 1, text);
    }
  }
}

/** A cell merged down from the row numbered `first` to `last`. */
export interface Merge {
  column: number;
  first: number;
  last: number;
}

/** A file stores a merged cell once, so its text is copied into each row that it covers. */
export function fillMerges(rows: readonly Row[], merges: readonly Merge[]): void {
  const lastRows = new Map(merges.map(({ column, first, last }) => [`${first} ${column}`, last]));
  for (const column of new Set(merges.map((merge) => merge.column).filter((it) => it < MOST_COLUMNS))) {
    let [text, last] = ["", 0];
    for (const row of rows) {
      const own = row.cells[column];
      if (own) [text, last] = [own, lastRows.get(`${row.number} ${column}`) ?? 0];
      else if (row.number <= last) row.cells[column] = text;
    }
  }
}

/** A sheet from the raw cells of a spreadsheet or a document's table, which may have holes. */
export function gridSheet(name: string, raw: readonly Row[]): Sheet {
  const isVerbatim = isOwnHeader(raw[0]?.cells ?? []);
  const textOf = (cell = ""): string => cleanCell(isVerbatim ? cell : withoutMarkup(cell), isVerbatim);
  const all = raw.map((row) => ({ ...row, cells: Array.from(row.cells, textOf) }));
  const width = all.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  if (!isVerbatim) removeListMarkers(all, width);
  const hasWords = !isVerbatim && all.some((row) => filledCount(row) > 1);
  const rows = all.filter((row) => row.isCut || (filledCount(row) > 0 && !(hasWords && isOnlyNumbered(row))));
  for (const row of rows) row.cells = Array.from({ length: width }, (_, column) => row.cells[column] ?? "");
  return { name: cleanCell(name), rows, isVerbatim };
}

/** A typed list that was pasted into a spreadsheet, or a CSV file opened with the wrong separator, fills one column. */
export function splitLoneColumns(
  sheets: readonly Sheet[],
  purpose: Purpose,
  chosen?: string,
  languages?: ListLanguages,
): { sheets: Sheet[]; separator?: string } {
  let separator: string | undefined;
  const split = sheets.map((sheet) => {
    const { rows } = sheet;
    if (sheet.isVerbatim || rows.length < 2 || rows.some((row) => filledCount(row) > 1 || row.isCut))
      return sheet;
    const text = textSheet(rows.map(({ cells }) => cells.join("")).join("\n"), purpose, chosen, languages);
    if (text.separator || chosen !== undefined) separator ??= text.separator;
    if (!text.separator) return sheet;
    const renumbered = text.sheet.rows.map((row) => ({ ...row, number: rows[row.number - 1]?.number ?? 0 }));
    return { ...sheet, ...text.sheet, name: sheet.name, rows: renumbered };
  });
  return { sheets: split, separator };
}
