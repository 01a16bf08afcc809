import { combineSheets } from "./combine";
import type { Encoding } from "./files/encodings";
import { layOutWords, type Layout } from "./layout";
import { readSource, type Source } from "./read-source";
import { layOutRoster } from "./roster/roster-layout";
import { filledCount, type ListLanguages, type Sheet } from "./sheet";
import { bestOf } from "./tally";
import type { Purpose } from "./text/text-sheet";
import { checkRowCount } from "./unreadable";

/** What the teacher has chosen in place of a guess. */
export interface ReadingChoices {
  encoding?: Encoding;
  separator?: string;
  sheet?: number | "all";
  hasHeader?: boolean;
}

export interface PreviewRequest extends ReadingChoices {
  input: string | Blob;
  purpose: Purpose;
  /** For a roster, `language` is that of the interface. */
  languages: ListLanguages;
  /** The languages are only a guess from the teacher's last set, so the file may be in others. */
  areLanguagesAssumed?: boolean;
}

export interface Preview extends Omit<Source, "sheets"> {
  sheets: { name: string; rowCount: number; firstRow: number }[];
  sheet: number | "all";
  layout: Layout;
}

/** The first sheet that holds a list, and not a cover page or the instructions. */
function likeliestSheet(
  sheets: readonly Sheet[],
  layOut: (sheet: Sheet) => Layout,
  purpose: Purpose,
): number {
  const scores = sheets.map((sheet) => {
    const { rows, columnNames } = layOut(sheet);
    const worth = rows
      .filter((row) => !row.aside)
      .map((row) => (purpose === "roster" || filledCount(row) > 1 ? 1 : 0.1));
    const size = worth.reduce((sum, one) => sum + one, 0);
    return sheet.isHidden ? 0 : Math.min(size, 8) / (columnNames.length > 0 ? 1 : 4);
  });
  const best = bestOf(scores, (score) => score) ?? 0;
  return scores.findIndex((score) => score >= best / 4 && (score >= 1 || score > best / 2 || best === 0));
}

/** Everything that the preview shows, with a guess wherever the teacher has made no choice. */
export async function readPreview(request: PreviewRequest): Promise<Preview> {
  const { input, purpose, languages, hasHeader } = request;
  const possible = [
    languages.language,
    languages.translationLanguage,
    ...(request.areLanguagesAssumed ? [""] : []),
  ];
  const { sheets, ...source } = await readSource(input, { ...request, languages: possible });
  const layOut = (sheet: Sheet): Layout =>
    purpose === "roster" ? layOutRoster(sheet, hasHeader) : layOutWords(sheet, languages, hasHeader);
  const isOneRun = source.format !== "spreadsheet";
  const sheet =
    sheets.length === 1 ? 0 : (request.sheet ?? (isOneRun ? "all" : likeliestSheet(sheets, layOut, purpose)));
  const chosen = sheet === "all" ? undefined : sheets[sheet];
  const hasTopics = purpose === "words" && source.format !== "anki";
  const layout = chosen
    ? layOut(chosen)
    : combineSheets(
        sheets.map((part) => ({ name: part.name, layout: layOut(part) })),
        isOneRun,
        hasTopics,
      );
  checkRowCount(layout.rows.filter((row) => !row.aside).length, 0);
  return {
    ...source,
    sheets: sheets.map(({ name, rows }) => ({ name, rowCount: rows.length, firstRow: rows[0]?.number ?? 1 })),
    sheet,
    layout,
  };
}
