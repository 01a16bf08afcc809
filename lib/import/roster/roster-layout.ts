import { isGrouping, isMostly, isNumbers, type Column } from "../columns/column-kinds";
import { columnsOf } from "../columns/guess-roles";
import { headerKey } from "../columns/header-words";
import { markHeader } from "../columns/headers";
import type { Role } from "../columns/roles";
import { isHeadingText, markHeadings } from "../headings";
import { headerIndex, type Layout } from "../layout";
import { filledCount, widthOf, type Row, type Sheet } from "../sheet";
import { bestOf, shareOf } from "../tally";
import { nameRoles } from "./name-headers";
import { IDEOGRAPHIC, NOT_A_NAME, NUMBERED, bareName, isNameLike } from "./names";
import { reshapeRoster } from "./reshape-roster";

const HEADER_DEPTH = 30;
const SECTION = /^\d\. \p{L}/u;
const ORGANISER = /^(?:organi[sz]er|organisator|organizador|organisateur|организатор|teacher)$/i;
/** A column that makes the file a log, with a row each time that someone joins or leaves. */
const LOG_HEADER = /^(?:user action|join time|benutzeraktion|accion del usuario|action de l utilisateur)$/;
const CLASS_TITLE =
  /^\p{Nd}{1,2} ?\p{L}{0,2}$|(?:^| )(?:class|klasse|classe|clase|класс|roster|register)(?: |$)/iu;

function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, HEADER_DEPTH);
  // A report may open with "Name: Ms Weber", so a row with more cells (up to three) is preferred as the header.
  const headers = top.filter((row, index) => nameRoles(row.cells) && (index < 3 || filledCount(row) > 1));
  const first = bestOf(headers, (row) => Math.min(filledCount(row), 3));
  return first ? top.indexOf(first) : -1;
}

/** An attendance report lists everyone again in each later section, and names the teacher too. */
function markAttendance(rows: readonly Row[], at: number): Row[] {
  const names = rows[at]?.cells ?? [];
  const isLog = names.some((name) => LOG_HEADER.test(headerKey(name)));
  const isSection = (row: Row): boolean => filledCount(row) === 1 && SECTION.test(row.cells[0] ?? "");
  const next = names.length > 2 ? rows.findIndex((row, index) => index > at && isSection(row)) : -1;
  const seen = new Set<string>();
  return rows.map((row, index) => {
    if (row.aside) return row;
    if (next >= 0 && index >= next) return { ...row, aside: "repeat" };
    if (row.cells.slice(1).some((cell) => ORGANISER.test(cell)) && names.length > 2)
      return { ...row, aside: "organiser" };
    const person = [row.cells[0], row.cells.find((cell) => cell.includes("@"))].join();
    if (isLog && seen.has(person)) return { ...row, aside: "repeat" };
    seen.add(person);
    return row;
  });
}

function rolesByContent(rows: readonly Row[], isLastFirst: boolean): Role[] {
  const columns = columnsOf(rows);
  const fullest = Math.max(0, ...columns.map(({ cells }) => cells.length));
  const holdsNames = ({ cells }: Column): boolean =>
    cells.length * 2 > fullest &&
    shareOf(cells, (cell) => !NOT_A_NAME.test(cell) && isNameLike(bareName(cell))) >= 0.6;
  const candidates = columns.filter(holdsNames);
  const varied = candidates.filter((column) => column.cells.length < 4 || !isGrouping(column));
  const [first = columns[0], second] = varied.length > 0 ? varied : candidates;
  const isWhole = (column: Column): boolean => shareOf(column.cells, (cell) => cell.includes(" ")) > 0.7;
  const roles: Role[] = [];
  // A further column of names continues the list only if it is numbered too. Otherwise it may hold the parents'
  // names.
  const carriesOn = (column: Column): boolean =>
    isMostly(column, NUMBERED) ||
    [column, first].every((it) => columns.some((left) => left.index + 1 === it?.index && isNumbers(left)));
  const blocks = varied.filter((column) => column !== first && carriesOn(column));
  if (first && blocks.length > 0 && blocks.length === varied.length - 1) {
    for (const { index } of varied) roles[index] = "name";
  } else if (first && second?.index === first.index + 1 && (isLastFirst || !isWhole(first))) {
    const startsWithLast = isLastFirst || isMostly(first, IDEOGRAPHIC);
    roles[first.index] = startsWithLast ? "lastName" : "firstName";
    roles[second.index] = startsWithLast ? "firstName" : "lastName";
  } else roles[first?.index ?? 0] = "name";
  return roles;
}

/**
 * Marks only clear titles, because a line with one word, which may be a heading in a word list, is often a first
 * name.
 */
function markTitles(rows: readonly Row[]): Row[] {
  const marked = markHeadings(rows);
  return rows.map((row, index) => {
    const text = row.cells.find(Boolean) ?? "";
    const isTitle = isHeadingText(text) || (index === 0 && rows.length > 1 && CLASS_TITLE.test(text));
    const isOdd = marked[index]?.aside === "heading" && (row.standsOut || !isNameLike(text));
    return !row.aside && filledCount(row) === 1 && (isTitle || isOdd) ? { ...row, aside: "heading" } : row;
  });
}

/**
 * Recognises a header in an unknown language: it has letters where all the rows below have numbers or addresses.
 */
function markUnknownHeader([top, ...rest]: readonly Row[]): Row[] {
  if (!top) return [];
  const data = columnsOf(rest).filter((column) => column.cells.length > 1 && isMostly(column, /[\d@]/, 1));
  const isHeader = data.length > 0 && data.every(({ index }) => /^[^\d@]+$/.test(top.cells[index] ?? ""));
  return [isHeader ? { ...top, aside: "heading" } : top, ...rest];
}

export function layOutRoster(sheet: Sheet, hasHeader?: boolean): Layout {
  const at = headerIndex(sheet.rows, findHeader(sheet.rows), hasHeader);
  const columnNames = sheet.rows[at]?.cells ?? [];
  const unnamed = (): Row[] =>
    hasHeader === false ? reshapeRoster(sheet) : markUnknownHeader(reshapeRoster(sheet));
  const rows = markTitles(at < 0 ? unnamed() : markAttendance(markHeader(sheet.rows, at), at));
  const roles = nameRoles(columnNames) ?? rolesByContent(rows, sheet.isLastFirst ?? false);
  const width = Math.max(widthOf(rows), 1);
  return {
    rows,
    columnNames,
    roles: Array.from({ length: width }, (_, column) => roles[column] ?? "ignore"),
  };
}
