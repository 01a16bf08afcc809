import { editRows, fillFrom, moveRows, sortRows } from "@/lib/sets/editor/bulk-edits";
import { newEntry } from "@/lib/sets/editor/cells";
import { singleCell, type Cell } from "@/lib/sets/editor/selection";
import type { Entry } from "@/lib/sets/entry";
import { LEVELS } from "@/lib/text/level";
import type { Editor } from "./use-editor";

/** Gives the selected rows these values. */
export function setFields({ sheet, range, edit }: Editor, fields: Partial<Entry>): void {
  edit(editRows(sheet.entries, range, () => fields));
}

/** Gives the selected rows the value that follows the active cell's. */
export function toggle(editor: Editor): void {
  const { row, column } = editor.selection.active;
  const [entry, field] = [editor.sheet.entries[row], editor.columns[column]];
  if (!entry || !field) return;
  const value = field === "level" ? LEVELS[(LEVELS.indexOf(entry.level) + 1) % LEVELS.length] : !entry[field];
  setFields(editor, { [field]: value });
}

export function insertRow({ sheet, range, edit, select }: Editor): void {
  edit(sheet.entries.toSpliced(range.top, 0, newEntry()));
  select(singleCell({ row: range.top, column: 0 }));
}

export function deleteRows({ sheet, range, selection, edit, select }: Editor): void {
  edit(sheet.entries.toSpliced(range.top, range.bottom - range.top + 1));
  select(singleCell({ ...selection.active, row: range.top }));
}

/** Whole rows go, rather than stay behind empty. */
export function clear(editor: Editor): void {
  const { sheet, columns, range, corner, edit } = editor;
  if (range.first === 0 && range.last === corner.column) deleteRows(editor);
  else edit(fillFrom(sheet.entries, columns, range));
}

/** From the first selected row, or from the row above if only one is selected. */
export function fillDown({ sheet, columns, range, edit }: Editor): void {
  const source = sheet.entries[range.top === range.bottom ? range.top - 1 : range.top];
  if (source) edit(fillFrom(sheet.entries, columns, range, source));
}

export function move({ sheet, range, selection, edit, select }: Editor, step: 1 | -1): void {
  if (range.top + step < 0 || Math.max(range.bottom, range.bottom + step) >= sheet.entries.length) return;
  const shifted = (cell: Cell): Cell => ({ ...cell, row: cell.row + step });
  edit(moveRows(sheet.entries, range, step));
  select({ active: shifted(selection.active), far: shifted(selection.far) });
}

export function swapSides({ sheet, range, edit }: Editor): void {
  edit(editRows(sheet.entries, range, ({ term, translation }) => ({ term: translation, translation: term })));
}

export function sort({ sheet: { entries, details }, columns, selection, edit }: Editor): void {
  const column = columns[selection.active.column] ?? "term";
  edit(sortRows(entries, column, column === "translation" ? details.translationLanguage : details.language));
}
