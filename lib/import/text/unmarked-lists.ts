import { readHeader } from "../columns/headers";
import type { ListLanguages, Row } from "../sheet";
import { sampleOf, shareOf } from "../tally";
import { checkRowCount } from "../unreadable";
import { filledLines } from "./lines";
import { looseWords } from "./loose-words";
import { SEPARATORS } from "./separators";
import { spacedTable, verbTable } from "./spaced-table";
import { stackedColumns } from "./stacked-columns";

export interface Split {
  rows: Row[];
  separator: string;
}

/**
 * Reads a list that has no mark between its sides, as one copied from a PDF or a web page has none. `separator` is
 * the one that the text suggests, unless the teacher has chosen it.
 */
export function splitUnmarked(
  all: readonly string[],
  separator: string,
  isChosen: boolean,
  languages: ListLanguages,
): Split | undefined {
  const { space, line, none, dash, spaces, tab } = SEPARATORS;
  const sample = sampleOf(all.filter((text) => text.trim()));
  // A comma with a space after it may be one inside the translations.
  const isProseComma =
    /^[,;，；]$/.test(separator) && shareOf(sample, (text) => /[,;][^\s-]/.test(text)) < 0.3;
  const isOpen = !isChosen && (isProseComma || separator === none || separator === space);
  // With one language, a grid of three or more columns holds no translations.
  const isGrid =
    !isChosen &&
    (separator === spaces || separator === tab) &&
    languages.language !== "" &&
    languages.language === languages.translationLanguage;
  const isDashed = !isChosen && separator === dash;
  if (!isOpen && !isGrid && !isDashed && separator !== space && separator !== line) return undefined;
  const lines = filledLines(all);
  checkRowCount(lines.length / 2);
  const as = (used: string, rows: Row[] | undefined): Split | undefined => rows && { rows, separator: used };
  if (isGrid) {
    const isOneWordEach = shareOf(sample, (text) => /\S \S/.test(text)) < 0.2;
    const isTable = (lines[0]?.text ?? "")
      .split(" ", 20)
      .some((name) => readHeader(name, languages)?.meaning === "term");
    return isOneWordEach && !isTable && !verbTable(lines, languages)
      ? as(space, looseWords(lines, languages))
      : undefined;
  }
  if (isDashed) return as(dash, verbTable(lines, languages));
  if (separator === line) return as(line, stackedColumns(lines, languages));
  return (
    as(space, verbTable(lines, languages)) ??
    as(space, spacedTable(lines, languages, isChosen)) ??
    as(line, separator === space ? undefined : stackedColumns(lines, languages)) ??
    as(space, separator === space ? undefined : looseWords(lines, languages))
  );
}
