export interface Cell {
  row: number;
  column: number;
}

/** `active` takes what is typed; `far` is the corner that Shift and the mouse move. */
export interface Selection {
  active: Cell;
  far: Cell;
}

/** The bounds are inclusive. `top` and `bottom` are rows, and `first` and `last` are columns. */
export interface Range {
  top: number;
  bottom: number;
  first: number;
  last: number;
}

export function singleCell(cell: Cell): Selection {
  return { active: cell, far: cell };
}

export function rangeOf({ active, far }: Selection): Range {
  return {
    top: Math.min(active.row, far.row),
    bottom: Math.max(active.row, far.row),
    first: Math.min(active.column, far.column),
    last: Math.max(active.column, far.column),
  };
}

export function clampSelection({ active, far }: Selection, corner: Cell): Selection {
  const clamp = ({ row, column }: Cell): Cell => ({
    row: Math.max(0, Math.min(row, corner.row)),
    column: Math.max(0, Math.min(column, corner.column)),
  });
  return { active: clamp(active), far: clamp(far) };
}
