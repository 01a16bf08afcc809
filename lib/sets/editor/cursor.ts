import { editorColumns } from "./cells";
import { byId, type EditedSet } from "./changes";
import { only, rangeOf, type Cell, type Selection } from "./selection";

/** A selection, with the sheet whose rows and columns its numbers count. */
export interface Cursor {
  selection: Selection;
  sheet: EditedSet;
}

function selectedIds({ selection, sheet }: Cursor): string {
  const { top, bottom } = rangeOf(selection);
  const rows = sheet.entries.slice(top, bottom + 1);
  return rows.map(({ id }) => id).join();
}

/**
 * The cursor on the same words in a sheet that was changed elsewhere. If its word has gone, it moves to the
 * empty last row, where typing overwrites nothing. A range that would hold other words shrinks to one cell.
 */
export function follow(cursor: Cursor, sheet: EditedSet): Cursor {
  const [oldColumns, columns] = [editorColumns(cursor.sheet), editorColumns(sheet)];
  const followCell = ({ row, column }: Cell): Cell => {
    // An arrow key at the edge of the grid leaves a number that lies outside it.
    const id = cursor.sheet.entries[Math.max(0, row)]?.id;
    const found = sheet.entries.findIndex((entry) => entry.id === id);
    return {
      row: found < 0 ? sheet.entries.length : found,
      column: Math.max(0, columns.indexOf(oldColumns[Math.min(column, oldColumns.length - 1)] ?? "term")),
    };
  };
  const [active, far] = [followCell(cursor.selection.active), followCell(cursor.selection.far)];
  const followed = { selection: { active, far }, sheet };
  return selectedIds(followed) === selectedIds(cursor) ? followed : { selection: only(active), sheet };
}

/**
 * The sheet in which the cursor keeps its numbers after the teacher's own edit. An edit that was begun before
 * `shown` arrived can add a row or bring back a deleted one, and the teacher sees that row at the end.
 */
export function sheetAfterEdit(shown: EditedSet, before: EditedSet, after: EditedSet): EditedSet {
  if (shown === before) return after;
  const [shownRows, oldRows] = [byId(shown.entries), byId(before.entries)];
  const added = after.entries.filter((entry) => !shownRows.has(entry.id) && oldRows.get(entry.id) !== entry);
  return { ...shown, entries: [...shown.entries, ...added] };
}
