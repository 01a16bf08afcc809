import { cleanText } from "@/lib/text/clean";
import { LEVELS } from "@/lib/text/level";
import { splitList, splitTypedList } from "@/lib/text/list-cell";
import { BLANK_ENTRY, isSameValue, type Entry, type EntryField } from "../entry";
import { cellOf } from "../export/columns";
import type { EditedSet } from "./changes";

const COLUMNS: EntryField[] = [
  "term",
  "translation",
  "definition",
  "example",
  "pictureId",
  "emoji",
  "level",
  "clues",
  "related",
  "alternatives",
  "reading",
  "partOfSpeech",
  "drawable",
  "showable",
];
const UNTRANSLATED = COLUMNS.filter((column) => column !== "translation");

/** The translation column is hidden only if the set has neither a translation language nor any translation. */
export function editorColumns({ details, entries }: EditedSet): EntryField[] {
  return details.translationLanguage || entries.some(({ translation }) => translation)
    ? COLUMNS
    : UNTRANSLATED;
}

/** Whether the teacher types into the column. The other columns hold buttons. */
export function isTyped(column: EntryField): boolean {
  return !["pictureId", "level", "drawable", "showable"].includes(column);
}

/** Whether the teacher can choose the column's text from the lexicon, as well as type it. */
export function hasPicker(column: EntryField | undefined): column is "emoji" | "clues" {
  return column === "emoji" || column === "clues";
}

export function pictureUrl(id: string): string {
  return `/api/pictures/${id}`;
}

/**
 * A cell has the same text as in an exported file, so that it can be pasted between the editor and a spreadsheet.
 */
export function cellText(entry: Entry, column: EntryField): string {
  if (column === "pictureId") return entry.pictureId ? pictureUrl(entry.pictureId) : "";
  const text = cellOf(entry, column);
  // A semicolon after a single related phrase keeps its commas from being read as a list.
  return column === "related" && !isSameValue(splitTypedList(text), entry.related) ? `${text};` : text;
}

/** Undefined if the column cannot hold the text. */
export function parseCell(given: string, column: EntryField): Entry[EntryField] | undefined {
  const text = cleanText(given.trim().replace(/[\r\n]+/g, "; "));
  if (!text) return BLANK_ENTRY[column];
  switch (column) {
    case "alternatives":
    case "clues":
      return splitList(text);
    case "related":
      return splitTypedList(text);
    case "level":
      return LEVELS.find((level) => level === text.toLowerCase());
    case "drawable":
    case "showable":
      if (/^(yes|true|1|x)$/i.test(text)) return true;
      return /^(no|false|0)$/i.test(text) ? false : undefined;
    case "pictureId":
      return /^\/api\/pictures\/([\w-]{1,64})$/.exec(text)?.[1];
    default:
      return text;
  }
}

/** The browser makes the id, so that a row can be added without a connection. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

export function newEntry(): Entry {
  return { ...BLANK_ENTRY, id: newId() };
}
