import { cleanCell, type Row } from "@/lib/import/sheet";

/** What the teacher changed in one row of the preview. */
export interface Mend {
  /** The new text of each changed cell, keyed by column. */
  cells?: Record<number, string>;
  isIncluded?: boolean;
}

/** A mend with the row that it was made on, so that it can find that row in a later reading. */
export interface RowMend extends Mend {
  row: Row;
  /** The row's place in the latest reading. It has none while its line is cut out of the text. */
  index?: number;
}

/**
 * Returns the corrected cells that still apply. A cell that was since retyped in the text box loses its correction.
 */
function standingCells({ row, cells = {} }: RowMend, current: Row): Record<number, string> {
  const isUnchanged = (column: number): boolean =>
    (row.cells[column] ?? "") === (current.cells[column] ?? "");
  return Object.fromEntries(Object.entries(cells).filter(([column]) => isUnchanged(Number(column))));
}

export function withMend(mends: readonly RowMend[], row: Row, index: number, mend: Mend): RowMend[] {
  const earlier = mends.find((other) => other.index === index);
  const added: RowMend = {
    row,
    index,
    cells: { ...(earlier && standingCells(earlier, row)), ...mend.cells },
    isIncluded: mend.isIncluded ?? earlier?.isIncluded,
  };
  return [...mends.filter((other) => other !== earlier), added];
}

/**
 * Prepares the corrections for a draft. They lose their indexes, and find their rows by text when it is restored.
 */
export function portableMends(mends: readonly RowMend[], rows: readonly Row[]): RowMend[] {
  return mends.flatMap((mend) => {
    const row = mend.index === undefined ? undefined : rows[mend.index];
    return row ? { row, cells: standingCells(mend, row), isIncluded: mend.isIncluded } : [];
  });
}

function mended(row: Row, { cells: typed = {}, isIncluded }: Mend): Row {
  const cells = [...row.cells];
  const conversions = { ...row.conversions };
  for (const [column, text] of Object.entries(typed)) {
    cells[Number(column)] = cleanCell(text);
    Reflect.deleteProperty(conversions, column);
  }
  const isTyped = Object.keys(typed).length > 0;
  const aside = isIncluded === undefined ? row.aside : isIncluded ? undefined : (row.aside ?? "unticked");
  return { ...row, cells, conversions, aside, continuedBy: isTyped ? undefined : row.continuedBy };
}

export function applyMends(rows: Row[], mends: readonly RowMend[]): Row[] {
  if (mends.length === 0) return rows;
  const byIndex = new Map(mends.map((mend) => [mend.index, mend]));
  return rows.map((row, index) => {
    const mend = byIndex.get(index);
    return mend ? mended(row, { cells: standingCells(mend, row), isIncluded: mend.isIncluded }) : row;
  });
}
