import { filledCount, type ListLanguages, type Row } from "../sheet";
import { WORD_HEADERS, headerKey, type HeaderMeaning } from "./header-words";
import { baseLanguage, languagesByName } from "./language-names";

/** What a column's name says: "Spanish word" has both a meaning and a language. */
export interface Header {
  meaning?: HeaderMeaning;
  language?: string;
}

const FILLER = /^(?:in|into|the|of|or|and|auf|im|en|al|de|la|le|el|на|язык|языке|language|s|\d+)$/;
/** What a spreadsheet calls the columns of a table that nobody has named. */
const PLACEHOLDER = /^(?:column|field|spalte|colonne|columna|colonna|coluna|kolumna|kolom|столбец|列) ?\d+$/i;
/**
 * These meanings give way to a more specific word in the same header, as in "example translation" or "word type".
 */
const GENERAL: (HeaderMeaning | undefined)[] = ["term", "translation", "front", "back"];

export function readHeader(
  cell: string,
  { language, translationLanguage }: ListLanguages,
): Header | undefined {
  if (/^[#№]$/.test(cell)) return { meaning: "ignore" };
  const key = headerKey(cell);
  const names = languagesByName([language, translationLanguage]);
  const whole = (text: string): Header | undefined => {
    if (names.has(text)) return { language: names.get(text) };
    return WORD_HEADERS.has(text) ? { meaning: WORD_HEADERS.get(text) } : undefined;
  };
  const exact = whole(key);
  if (exact) return exact;
  const parts = key.split(" ").flatMap((word) => {
    // Adjective endings are removed, so that "deutsches Wort" and "английское слово" name their languages.
    const stems = [word, word.replace(/e[sr]?$/, ""), word.replace(/(?:ое|ии|ом)$/, "ии")];
    const part = stems.map(whole).find(Boolean);
    const isFiller = FILLER.test(word) && (!part || key.split(" ").length > 2);
    return isFiller ? [] : [part];
  });
  if (parts.length === 0 || parts.includes(undefined)) {
    return /[([]/.test(cell) ? whole(headerKey(cell.split(/[([]/)[0] ?? "")) : undefined;
  }
  const meanings = parts.map((part) => part?.meaning).filter(Boolean);
  const special = meanings.find((meaning) => !GENERAL.includes(meaning));
  return {
    meaning:
      special === "example" && meanings.includes("translation") ? "ignore" : (special ?? meanings.at(-1)),
    language: parts.findLast((part) => part?.language)?.language,
  };
}

/** A header's cells must name different things, so "Wort, word" and "Deutsch, German" are read as vocabulary. */
function isHeaderRow(row: Row, languages: ListLanguages, isOnlyColumn: boolean): boolean {
  const filled = row.cells.filter(Boolean);
  const headers = filled.flatMap((cell) => readHeader(cell, languages) ?? []);
  if (isOnlyColumn) {
    const [{ meaning, language } = {}] = headers;
    return filled.length === 1 && (meaning === "term" || language === baseLanguage(languages.language));
  }
  if (filled.length > 1 && filled.every((cell) => PLACEHOLDER.test(cell))) return true;
  const kinds = new Set(headers.map(({ meaning, language }) => `${meaning} ${language}`));
  const namesASide = headers.some(({ meaning, language }) => language ?? GENERAL.includes(meaning));
  return kinds.size >= 2 && namesASide && (headers.length * 2 > filled.length || filled.length > 3);
}

const HEADER_DEPTH = 12;

/** The index of the header, which may have a title and a few lines of notes above it, or -1. */
export function findHeader(rows: readonly Row[], languages: ListLanguages): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const isOnlyColumn = rows.length > 1 && rows.slice(0, 200).every((row) => filledCount(row) === 1);
  return top.findIndex((row, index) => {
    const above = top.slice(0, index);
    const isSetApart = index <= 5 && row.number > (above.at(-1)?.number ?? 0) + 1;
    const isBelowTitles = !isOnlyColumn && above.every((it) => filledCount(it) < filledCount(row));
    const meanings = index <= 3 ? row.cells.map((cell) => readHeader(cell, languages)?.meaning) : [];
    const isPlain = meanings.includes("term") && meanings.includes("translation");
    return (
      (index === 0 || isSetApart || isBelowTitles || isPlain) && isHeaderRow(row, languages, isOnlyColumn)
    );
  });
}

/** Marks the header, what stands above it, and its repeats further down. */
export function markHeader(rows: readonly Row[], at: number): Row[] {
  const keyOf = ({ cells }: Row): string => cells.filter(Boolean).join("\t").toLowerCase();
  const header = rows[at];
  if (!header) return [...rows];
  const key = keyOf(header);
  return rows.map((row, index) => {
    if (index === at) return { ...row, aside: "header" };
    return index < at || keyOf(row) === key ? { ...row, aside: "heading" } : row;
  });
}
