import { columnsOf, guessRoles } from "./columns/guess-roles";
import { findHeader, markHeader, readHeader } from "./columns/headers";
import { guessLanguage } from "./columns/language-signs";
import { withDetailsRead } from "./columns/own-export";
import type { Role } from "./columns/roles";
import { markHeadings } from "./headings";
import { withNotationRead } from "./notation-columns";
import { reshape } from "./reshape";
import { filledCount, type ExportedDetails, type ListLanguages, type Row, type Sheet } from "./sheet";

/** A sheet as the preview shows it: which rows count, and what each column is. */
export interface Layout {
  rows: Row[];
  roles: Role[];
  /** What the source calls each column, if anything. */
  columnNames: string[];
  isVerbatim?: boolean;
  details?: ExportedDetails;
}

/**
 * The header's index, or -1. If the teacher says that there is one and none was found, it is the first full row.
 */
export function headerIndex(rows: readonly Row[], found: number, hasHeader: boolean | undefined): number {
  if (hasHeader === false) return -1;
  if (found >= 0 || !hasHeader) return found;
  return Math.max(
    0,
    rows.findIndex((row) => filledCount(row) > 1),
  );
}

export function layOutWords(source: Sheet, languages: ListLanguages, hasHeader?: boolean): Layout {
  const sheet = reshape(withDetailsRead(source), languages);
  const at = headerIndex(sheet.rows, sheet.columnNames ? -1 : findHeader(sheet.rows, languages), hasHeader);
  const columnNames = sheet.rows[at]?.cells ?? sheet.columnNames ?? [];
  const rows = sheet.isVerbatim
    ? sheet.rows.map((row, index): Row => (index === at ? { ...row, aside: "header" } : row))
    : markHeadings(markHeader(sheet.rows, at));
  const headers = columnNames.map((name) => readHeader(name, languages));
  const roles = guessRoles({ ...sheet, rows }, headers, languages);
  // A list of single words gets a column to type the translations into.
  if (!roles.includes("translation") && !roles.includes("definition")) roles.push("translation");
  const { isVerbatim, details } = sheet;
  const table = isVerbatim ? { rows, roles } : withNotationRead({ rows, roles }, languages);
  return { ...table, columnNames, isVerbatim, details };
}

/**
 * The languages that the header names, or else that the lexicon has `recognised`, or else that the words' spelling
 * gives away. Each is "" where none of these tells.
 */
export function languagesOf(
  { rows, roles, columnNames }: Layout,
  assumed: ListLanguages,
  recognised?: ListLanguages,
): ListLanguages {
  const columns = columnsOf(rows);
  const languageOf = (role: Role, known = ""): string => {
    const at = roles.indexOf(role);
    const cells = columns.find(({ index }) => index === at)?.cells ?? [];
    return readHeader(columnNames[at] ?? "", assumed)?.language ?? (known || guessLanguage(cells));
  };
  return {
    language: languageOf("term", recognised?.language),
    translationLanguage: languageOf("translation", recognised?.translationLanguage),
  };
}
