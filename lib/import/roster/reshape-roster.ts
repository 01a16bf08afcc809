import { isGrouping } from "../columns/column-kinds";
import { columnsOf } from "../columns/guess-roles";
import type { Row, Sheet } from "../sheet";
import { shareOf } from "../tally";
import { NOT_A_NAME, SUFFIX, isNameLike } from "./names";

const GROUP_LABEL = /^[^:]{1,40}: /;

/** The comma in "King, Martin, Jr." does not start a column. */
function withSuffix(row: Row): Row {
  const [last = "", ...rest] = row.cells;
  const suffix = rest.find((cell) => SUFFIX.test(cell));
  return suffix ? { ...row, cells: [`${last} ${suffix}`, ...rest.filter((cell) => cell !== suffix)] } : row;
}

/** Whether the lines list several students each, as in "Table 1: Ana, Bo, Cy", or by having three or more names. */
function holdsSeveralALine(rows: readonly Row[]): boolean {
  const isList = ({ cells }: Row): boolean =>
    cells.length >= (GROUP_LABEL.test(cells[0] ?? "") ? 2 : 3) &&
    !cells.some((cell) => SUFFIX.test(cell) || NOT_A_NAME.test(cell)) &&
    cells.every((cell) => !cell || isNameLike(cell.replace(GROUP_LABEL, "")));
  return shareOf(rows, isList) >= 0.5 && !columnsOf(rows).some(isGrouping);
}

/** Rearranges a roster typed with commas, so that each row is one student and a "Jr." stays with the last name. */
export function reshapeRoster({ rows, isLastFirst }: Sheet): Row[] {
  if (!isLastFirst) return rows;
  if (!holdsSeveralALine(rows)) return rows.map(withSuffix);
  return rows.flatMap((row) => {
    const label = GROUP_LABEL.exec(row.cells[0] ?? "")?.[0];
    const names = row.cells
      .filter(Boolean)
      .map((cell) => ({ ...row, cells: [cell.replace(GROUP_LABEL, "")] }));
    return label ? [{ ...row, cells: [label.trim()], aside: "heading" as const }, ...names] : names;
  });
}
