import Papa from "papaparse";
import { DETAILS, DETAIL_HEADERS, HEADERS, OWN_COMMENT } from "@/lib/import/columns/own-export";
import type { ExportedDetails } from "@/lib/import/sheet";
import type { EntryFields } from "../entry";

/** A card has two sides, and a word without a translation still needs a back. */
function backOf({ translation, definition, emoji }: EntryFields): string {
  return translation || definition || emoji;
}

/**
 * Writes text for Quizlet's import box at its default settings. Quizlet has no quoting, and stored text has no
 * tabs.
 */
export function toQuizlet(entries: EntryFields[]): string {
  return entries.map((entry) => `${entry.term}\t${backOf(entry)}\n`).join("");
}

/**
 * Anki's basic note takes the first two columns; the others are there for a note type with more fields. There
 * is no `#columns` line, because Anki then fills only the fields that have those names, and it names its fields
 * in the user's language. The empty last column keeps Anki from taking the third one for tags.
 */
export function toAnki(title: string, entries: EntryFields[], details?: ExportedDetails): string {
  const back = entries.some((entry) => entry.translation) ? "translation" : "definition";
  const extras = (["definition", "reading", "partOfSpeech", "example"] as const).filter(
    (field) => field !== back && entries.some((entry) => entry[field]),
  );
  const columns = (["term", back, ...extras] as const).map((field) => HEADERS[field]);
  const notes = Papa.unparse(
    entries.map((entry) => [entry.term, backOf(entry), ...extras.map((field) => entry[field]), ""]),
    // Anki skips a line that starts with a bare #.
    { delimiter: "\t", newline: "\n", quotes: (cell: string) => cell.startsWith("#") },
  );
  const head = [
    "#separator:tab",
    "#html:false",
    `#deck:${title}`,
    `#tags column:${columns.length + 1}`,
    `${OWN_COMMENT}Columns:${columns.join("\t")}`,
    ...DETAILS.flatMap((it) => (details?.[it] ? `${OWN_COMMENT}${DETAIL_HEADERS[it]}:${details[it]}` : [])),
  ];
  return `${head.join("\n")}\n${notes}\n`;
}
