import { cleanCell, type Row } from "@/lib/words/import/sheet";

/** What the teacher changed in one row of the preview. */
export interface Mend {
  /** By column. */
  cells?: Record<number, string>;
  isIncluded?: boolean;
}

/** By what the row said when it was read, so that a mend outlives a new reading and never lands on another row. */
export function mendKey({ sheet, number, cells }: Row): string {
  return [sheet, number, ...cells].join("\t");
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

export function applyMends(rows: Row[], mends: ReadonlyMap<string, Mend>): Row[] {
  if (mends.size === 0) return rows;
  return rows.map((row) => {
    const mend = mends.get(mendKey(row));
    return mend ? mended(row, mend) : row;
  });
}
