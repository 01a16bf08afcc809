import type messages from "@/locales/en/import.json";
import type { Role } from "./columns/roles";
import type { Row } from "./sheet";

export interface RowProblem {
  /** The row's index in the layout. */
  index: number;
  /** The row's number as the teacher sees it in the source. */
  row: number;
  /** The key of its message. */
  code: keyof typeof messages.row;
  values: Record<string, string | number>;
  /** The row still gives a word or a name. */
  isKept: boolean;
}

export type RowFinding = Pick<RowProblem, "code"> & Partial<RowProblem>;

const QUOTED_LENGTH = 40;

/** Shortens text that a message quotes. */
export function excerptOf(text: string): string {
  const start = [...text.slice(0, 2 * QUOTED_LENGTH)];
  return start.length > QUOTED_LENGTH ? `${start.slice(0, QUOTED_LENGTH).join("")}…` : text;
}

export function problemAt(row: Row, index: number, finding: RowFinding): RowProblem {
  return { index, row: row.number, values: {}, isKept: false, ...finding };
}

/** Says why a row was set aside. A header needs no explanation, because the preview shows it above its columns. */
export function whyAside({ aside, cells }: Row): RowFinding[] {
  if (!aside || aside === "header") return [];
  return [{ code: aside, values: { text: excerptOf(cells.find(Boolean) ?? "") } }];
}

/** Lost characters, UTF-8 that was taken for Windows-1252 or 1251, or a Mac or DOS file that was taken for 1252. */
const GARBLED =
  /\ufffd|^\?{2,}(?: \?+)*$|[ÃÐÑ][\u00a1-\u00bf]|â€|(?:[РС][^\p{ASCII}А-я]){2}|\p{L}[ŠŽŸÅ‚„†‡ˆ‰™§¢£¤]\p{Ll}/u;

/** Lists how a row was rearranged, and the damage that its text may have suffered before it was imported. */
export function doubtsAbout(row: Row, roles: readonly Role[]): RowFinding[] {
  const doubts: RowFinding[] = (row.continuedBy ?? []).map((line) => ({
    code: "continued",
    row: line,
    values: { above: row.number },
  }));
  for (const [column, cell] of row.cells.entries()) {
    const role = roles[column] ?? "ignore";
    if (role === "ignore") continue;
    const conversion = row.conversions?.[column];
    const isWanted = conversion === "boolean" && (role === "drawable" || role === "showable");
    if (conversion && !isWanted) doubts.push({ code: conversion, values: { text: excerptOf(cell) } });
    else if (GARBLED.test(cell)) doubts.push({ code: "garbled", values: { text: excerptOf(cell) } });
  }
  for (const code of row.changes ?? []) {
    doubts.push({ code, values: { text: excerptOf(row.cells[roles.indexOf("term")] ?? "") } });
  }
  return doubts.map((doubt) => ({ ...doubt, isKept: true }));
}

/** What is true of a whole column or list, and would bury the other problems if every row said it. */
const SAID_ONCE: RowProblem["code"][] = [
  "unknownLevel",
  "notYesOrNo",
  "splitAtSpaces",
  "splitIntoWords",
  "paired",
  "unpaired",
  "articleMoved",
  "marksMoved",
];

/** Keeps only the first of each problem that is said once, and gives it the `total` of its kind. */
export function withoutRepeats(problems: readonly RowProblem[]): RowProblem[] {
  const firsts = new Map<string, RowProblem>();
  return problems.filter((problem) => {
    if (!SAID_ONCE.includes(problem.code)) return true;
    const first = firsts.get(problem.code) ?? problem;
    firsts.set(problem.code, first);
    first.values = { ...first.values, total: Number(first.values.total ?? 0) + 1 };
    return first === problem;
  });
}
