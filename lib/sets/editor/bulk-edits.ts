import { searchKey } from "@/lib/text/search";
import { BLANK_ENTRY, isSameEntry, type Entry, type EntryField } from "../entry";
import { cellText, isTyped, parseCell } from "./cells";
import type { Cell, Range } from "./selection";

export function editRows(
  entries: Entry[],
  { top, bottom }: Range,
  edit: (entry: Entry) => Partial<Entry>,
): Entry[] {
  return entries.map((entry, row) => {
    const edited = row >= top && row <= bottom ? { ...entry, ...edit(entry) } : entry;
    return isSameEntry(entry, edited) ? entry : edited;
  });
}

/** Gives every row of the range the source's values in the range's columns. */
export function fillFrom(
  entries: Entry[],
  columns: EntryField[],
  range: Range,
  source = BLANK_ENTRY,
): Entry[] {
  const values = columns.slice(range.first, range.last + 1).map((column) => [column, source[column]]);
  return editRows(entries, range, () => Object.fromEntries(values) as Partial<Entry>);
}

export function moveRows(entries: Entry[], { top, bottom }: Range, step: 1 | -1): Entry[] {
  const rows = entries.slice(top, bottom + 1);
  return entries.toSpliced(top, rows.length).toSpliced(Math.max(0, top + step), 0, ...rows);
}

/** Sorts by the language's alphabet, with empty cells last. */
export function sortRows(entries: Entry[], column: EntryField, language: string): Entry[] {
  const { compare } = new Intl.Collator(language || undefined, { numeric: true });
  return entries
    .map((entry) => ({ entry, text: cellText(entry, column) }))
    .sort((a, b) => Number(!a.text) - Number(!b.text) || compare(a.text, b.text))
    .map(({ entry }) => entry);
}

/** Replaces exact matches, letter case included, in the range's text cells. */
export function replaceText(
  entries: Entry[],
  columns: EntryField[],
  range: Range,
  text: string,
  by: string,
): Entry[] {
  const typed = columns.slice(range.first, range.last + 1).filter(isTyped);
  return editRows(entries, range, (entry) => {
    const values = typed.map((column) => [
      column,
      parseCell(cellText(entry, column).split(text).join(by), column),
    ]);
    return Object.fromEntries(values) as Partial<Entry>;
  });
}

/** The first cell after `from` that passes the test, going round at the end. */
export function nextCell(corner: Cell, from: Cell, test: (cell: Cell) => boolean): Cell | undefined {
  const width = corner.column + 1;
  const total = (corner.row + 1) * width;
  for (let step = 1; step <= total; step++) {
    const index = (from.row * width + from.column + step) % total;
    const cell = { row: Math.floor(index / width), column: index % width };
    if (test(cell)) return cell;
  }
  return undefined;
}

export function findText(
  entries: Entry[],
  columns: EntryField[],
  from: Cell,
  query: string,
): Cell | undefined {
  const key = searchKey(query.trim());
  return nextCell({ row: entries.length, column: columns.length - 1 }, from, ({ row, column }) => {
    const [entry, field] = [entries[row], columns[column]];
    return Boolean(entry && field && isTyped(field) && searchKey(cellText(entry, field)).includes(key));
  });
}
