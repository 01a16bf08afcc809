import { canonicalLanguage } from "@/lib/text/language";
import type { ImportedWord } from "../imported-word";
import type { ExportedDetails, Row, Sheet } from "../sheet";

/**
 * The header row of exported CSV and xlsx files. It is always English, so that any teacher can import
 * them.
 */
export const HEADERS: Record<Exclude<keyof ImportedWord, "topic">, string> = {
  term: "Term",
  translation: "Translation",
  definition: "Definition",
  reading: "Reading",
  partOfSpeech: "Part of speech",
  example: "Example",
  alternatives: "Alternatives",
  related: "Related words",
  emoji: "Emoji",
  level: "Level",
  drawable: "Drawable",
  showable: "Showable",
  clues: "Clues",
};

/** The headers of the columns that repeat the set's details on every row. */
export const DETAIL_HEADERS: Record<keyof ExportedDetails, string> = {
  topic: "Topic",
  language: "Language",
  translationLanguage: "Translation language",
  cefr: "CEFR",
};
export const DETAILS = Object.keys(DETAIL_HEADERS) as (keyof ExportedDetails)[];

/** Starts the lines of an Anki text export that hold the set's details. Anki ignores them as comments. */
export const OWN_COMMENT = "#classroom-hat ";

/** Whether a row is the header of a file that this app exported. Such a file's cells are imported unchanged. */
export function isOwnHeader(cells: readonly string[]): boolean {
  // Files of the first release have no column for clues.
  return Object.values(HEADERS).every((header) => header === HEADERS.clues || cells.includes(header));
}

/** Reads the set's details from a file that this app exported. `textOf` gives the text under a header. */
export function readExportedDetails(
  textOf: (header: string) => string | undefined,
): ExportedDetails | undefined {
  const [topic = "", tag = "", otherTag = "", cefr = ""] = DETAILS.map((it) => textOf(DETAIL_HEADERS[it]));
  const language = canonicalLanguage(tag);
  if (!language) return undefined;
  return {
    topic,
    language,
    translationLanguage: canonicalLanguage(otherTag) ?? "",
    cefr: /^[ABC][12]$/.test(cefr) ? cefr : null,
  };
}

/**
 * Moves the languages and CEFR level of an exported file from its columns to `details`. The topic stays a column.
 */
export function withDetailsRead(sheet: Sheet): Sheet {
  const [header, ...words] = sheet.rows;
  if (!sheet.isVerbatim || !header) return sheet;
  const details = readExportedDetails((name) => {
    const column = header.cells.indexOf(name);
    return words.find(({ cells }) => cells[column])?.cells[column];
  });
  const { topic, ...others } = DETAIL_HEADERS;
  const isKept = header.cells.map((name) => !Object.values(others).includes(name));
  const keep = (row: Row): Row => ({
    ...row,
    cells: row.cells.filter((_, column) => isKept[column] ?? true),
  });
  return { ...sheet, rows: sheet.rows.map(keep), details };
}
