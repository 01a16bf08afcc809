import { guardFormula, unguardFormula } from "@/lib/text/formula-guard";
import { checkWordCount } from "../checks";
import { isSameEntry, type Entry, type EntryField } from "../entry";
import { cellText, newEntry, parseCell } from "./cells";
import type { Range } from "./selection";
import { isBlank } from "./storable";

/** Returns tab-separated text for a spreadsheet. Stored text has no tab or line break, so nothing needs quotes. */
export function copyRange(
  entries: Entry[],
  columns: EntryField[],
  { top, bottom, first, last }: Range,
): string {
  const rows = entries
    .slice(top, bottom + 1)
    .map((entry) => columns.slice(first, last + 1).map((column) => cellText(entry, column)));
  // A single cell gets no guard against formulas, because it may be pasted into a message, where the guard would
  // show.
  if (top === bottom && first === last) return rows[0]?.[0] ?? "";
  return rows.map((cells) => `${cells.map(guardFormula).join("\t")}\n`).join("");
}

/** A spreadsheet quotes a cell that holds a line break. Any other quote is part of the text. */
export function readCells(text: string): string[][] {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/(?<=^|[\t\n])"((?:[^"\t]|"")*)"(?=[\t\n]|$)/g, (whole, inside: string) =>
      inside.includes("\n") ? inside.replaceAll('""', '"').replaceAll("\n", "\r") : whole,
    )
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t").map(unguardFormula));
}

/** Reads text pasted into the first column. If every line is like "Hund - dog", each is split into two cells. */
export function readPairs(text: string): string[][] {
  const cells = readCells(text);
  const lines = cells.filter((row) => row.join("").trim());
  const pairs = lines.flatMap(([line = "", ...rest]) => {
    const pair = rest.length === 0 && /^(.+?) [-–—=] (.+)$/.exec(line);
    return pair ? [pair.slice(1)] : [];
  });
  return lines.length > 1 && pairs.length === lines.length ? pairs : cells;
}

export interface Pasted {
  entries: Entry[];
  range: Range;
  /** Cells that were past the last column, or that their column cannot hold. */
  skipped: { row: number; text: string }[];
}

/** Adds rows as needed. If only one cell is pasted, it fills the whole selection. */
export function pasteCells(
  entries: Entry[],
  columns: EntryField[],
  selected: Range,
  cells: string[][],
): Pasted {
  const { top, first } = selected;
  const [single] = cells.length === 1 && cells[0]?.length === 1 ? cells[0] : [];
  const height = Math.max(1, Math.min(selected.bottom + 1, entries.length) - top);
  const block =
    single === undefined
      ? cells
      : Array<string[]>(height).fill(Array<string>(selected.last - first + 1).fill(single));
  const next = [...entries];
  const skipped: Pasted["skipped"] = [];
  let last = first;
  block.forEach((texts, offset) => {
    const row = top + offset;
    const old = next[row] ?? newEntry();
    const entry = { ...old };
    texts.forEach((text, index) => {
      const column = columns[first + index];
      const value = column && parseCell(text, column);
      if (column && value !== undefined) Object.assign(entry, { [column]: value });
      else if (text.trim()) skipped.push({ row, text });
      if (column) last = Math.max(last, first + index);
    });
    next[row] = isSameEntry(old, entry) ? old : entry;
  });
  next.length = Math.max(entries.length, next.findLastIndex((entry) => !isBlank(entry)) + 1);
  checkWordCount(next.filter((entry) => !isBlank(entry)).length);
  return { entries: next, range: { top, first, bottom: top + block.length - 1, last }, skipped };
}
