import Papa from "papaparse";
import type { EntryFields } from "../entry";
import { HEADERS } from "./columns";

/** A card has two sides, and a word without a translation still needs a back. */
function backOf({ translation, definition, emoji }: EntryFields): string {
  return translation || definition || emoji;
}

/** For Quizlet's import box at its usual settings. Quizlet knows no quoting, and stored text has no tabs. */
export function toQuizlet(entries: EntryFields[]): string {
  return entries.map((entry) => `${entry.term}\t${backOf(entry)}\n`).join("");
}

/** Anki's basic note takes the first two columns; the others are there for a note type with more fields. */
export function toAnki(title: string, entries: EntryFields[]): string {
  const back = entries.some((entry) => entry.translation) ? "translation" : "definition";
  const extras = (["definition", "reading", "partOfSpeech", "example"] as const).filter(
    (field) => field !== back && entries.some((entry) => entry[field]),
  );
  const columns = (["term", back, ...extras] as const).map((field) => HEADERS[field]);
  const notes = Papa.unparse(
    entries.map((entry) => [entry.term, backOf(entry), ...extras.map((field) => entry[field])]),
    // Anki skips a line that starts with a bare #.
    { delimiter: "\t", newline: "\n", quotes: (cell: string) => cell.startsWith("#") },
  );
  return `#separator:tab\n#html:false\n#deck:${title}\n#columns:${columns.join("\t")}\n${notes}\n`;
}
