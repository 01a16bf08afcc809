import type { Layout } from "./layout";
import { filledCount, type Row } from "./sheet";

/**
 * A topic that is written once holds for the rows below it, up to the next. Where it is written on row after
 * row, a blank cell means that the word has none.
 */
export function withTopicsCarriedDown(layout: Layout): Layout {
  const column = layout.roles.indexOf("topic");
  if (column < 0) return layout;
  let carried = "";
  let above: Row | undefined;
  const rows = layout.rows.map((row) => {
    const own = row.cells[column];
    const isTitle = row.aside === "header" || (row.aside === "heading" && filledCount(row) > 1);
    if (row.aside === "header" || row.sheet !== above?.sheet) carried = "";
    if (own && !isTitle) carried = own === above?.cells[column] ? "" : own;
    above = row;
    if (own || row.aside || !carried) return row;
    return { ...row, cells: layout.roles.map((_, at) => (at === column ? carried : (row.cells[at] ?? ""))) };
  });
  return { ...layout, rows };
}
