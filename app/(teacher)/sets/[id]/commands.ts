import { editRows, fillFrom, moveRows, sortRows } from "@/lib/sets/editor/bulk-edits";
import { newEntry } from "@/lib/sets/editor/cells";
import { singleCell, type Cell } from "@/lib/sets/editor/selection";
import type { Entry } from "@/lib/sets/entry";
import { LEVELS } from "@/lib/text/level";
import type { Editor } from "./use-editor";

/** Gives the selected rows these values. */
export function setFields({ editedSet, range, edit }: Editor, fields: Partial<Entry>): void {
  edit(editRows(editedSet.entries, range, () => fields));
}

/** Gives the selected rows the value that follows the active cell's. */
export function toggle(editor: Editor): void {
  const { row, column } = editor.selection.active;
  const [entry, field] = [editor.editedSet.entries[row], editor.columns[column]];
  if (!entry || !field) return;
  const value = field === "level" ? LEVELS[(LEVELS.indexOf(entry.level) + 1) % LEVELS.length] : !entry[field];
  setFields(editor, { [field]: value });
}

export function insertRow({ editedSet, range, edit, select }: Editor): void {
  edit(editedSet.entries.toSpliced(range.top, 0, newEntry()));
  select(singleCell({ row: range.top, column: 0 }));
}

export function deleteRows({ editedSet, range, selection, edit, select }: Editor): void {
  edit(editedSet.entries.toSpliced(range.top, range.bottom - range.top + 1));
  select(singleCell({ ...selection.active, row: range.top }));
}

/** Whole rows go, rather than stay behind empty. */
export function clear(editor: Editor): void {
  const { editedSet, columns, range, corner, edit } = editor;
  if (range.first === 0 && range.last === corner.column) deleteRows(editor);
  else edit(fillFrom(editedSet.entries, columns, range));
}

/** From the first selected row, or from the row above if only one is selected. */
export function fillDown({ editedSet, columns, range, edit }: Editor): void {
  const source = editedSet.entries[range.top === range.bottom ? range.top - 1 : range.top];
  if (source) edit(fillFrom(editedSet.entries, columns, range, source));
}

export function move({ editedSet, range, selection, edit, select }: Editor, step: 1 | -1): void {
  if (range.top + step < 0 || Math.max(range.bottom, range.bottom + step) >= editedSet.entries.length) return;
  const shifted = (cell: Cell): Cell => ({ ...cell, row: cell.row + step });
  edit(moveRows(editedSet.entries, range, step));
  select({ active: shifted(selection.active), far: shifted(selection.far) });
}

export function swapSides({ editedSet, range, edit }: Editor): void {
  edit(
    editRows(editedSet.entries, range, ({ term, translation }) => ({ term: translation, translation: term })),
  );
}

export function sort({ editedSet: { entries, details }, columns, selection, edit }: Editor): void {
  const column = columns[selection.active.column] ?? "term";
  edit(sortRows(entries, column, column === "translation" ? details.translationLanguage : details.language));
}
