import type { Layout } from "./layout";
import { filledCount, type Row } from "./sheet";

/**
 * Fills blank topic cells from the topic above them. If a topic is repeated row after row instead, a blank cell
 * after it means that the word has no topic.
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
