import { editorColumns } from "./cells";
import { byId, type EditedSet } from "./changes";
import { singleCell, rangeOf, type Cell, type Selection } from "./selection";

/** A selection is row and column numbers, so it is kept with the version of the set that they refer to. */
export interface Cursor {
  selection: Selection;
  editedSet: EditedSet;
}

function selectedIds({ selection, editedSet }: Cursor): string {
  const { top, bottom } = rangeOf(selection);
  const rows = editedSet.entries.slice(top, bottom + 1);
  return rows.map(({ id }) => id).join();
}

/**
 * Keeps the cursor on the same words after the set was changed elsewhere. If its word has gone, the cursor moves to
 * the empty last row, where typing overwrites nothing. A range that would hold other words shrinks to one cell.
 */
export function followCursor(cursor: Cursor, editedSet: EditedSet): Cursor {
  const [oldColumns, columns] = [editorColumns(cursor.editedSet), editorColumns(editedSet)];
  const followCell = ({ row, column }: Cell): Cell => {
    // An arrow key at the edge of the grid leaves a number that lies outside it.
    const id = cursor.editedSet.entries[Math.max(0, row)]?.id;
    const found = editedSet.entries.findIndex((entry) => entry.id === id);
    return {
      row: found < 0 ? editedSet.entries.length : found,
      column: Math.max(0, columns.indexOf(oldColumns[Math.min(column, oldColumns.length - 1)] ?? "term")),
    };
  };
  const [active, far] = [followCell(cursor.selection.active), followCell(cursor.selection.far)];
  const followed = { selection: { active, far }, editedSet };
  return selectedIds(followed) === selectedIds(cursor)
    ? followed
    : { selection: singleCell(active), editedSet };
}

/**
 * Returns the set that the cursor's numbers refer to after the teacher's own edit from `before` to `after`. If
 * `shown` arrived from elsewhere during that edit, rows that the edit adds or brings back appear at its end.
 */
export function setAfterEdit(shown: EditedSet, before: EditedSet, after: EditedSet): EditedSet {
  if (shown === before) return after;
  const [shownRows, oldRows] = [byId(shown.entries), byId(before.entries)];
  const added = after.entries.filter((entry) => !shownRows.has(entry.id) && oldRows.get(entry.id) !== entry);
  return { ...shown, entries: [...shown.entries, ...added] };
}
