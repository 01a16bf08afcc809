import { headerKey } from "./columns/header-words";
import { baseLanguage, languagesByName } from "./columns/language-names";
import { likeness } from "./columns/language-signs";
import { filledCount, type ListLanguages, type Row, type Sheet } from "./sheet";
import { sampleOf, shareOf } from "./tally";

const BRACKETED = /^([^()\p{sc=Han}]{1,200}) \(([^()]+)\)$/u;
const BETWEEN_SIDES = / [-–—=] /;

/** Scores one column: above zero if it looks more like the language being learnt than like the translations'. */
function leanOf(rows: readonly string[][], side: number, languages: ListLanguages): number {
  const cells = rows.map((row) => row[side] ?? "");
  return likeness(cells, languages.language) - likeness(cells, languages.translationLanguage);
}

/** Google Translate saves "German, English, Hund, dog", each row in the direction in which it was looked up. */
function inOneDirection(sheet: Sheet, { language, translationLanguage }: ListLanguages): Sheet | undefined {
  const names = languagesByName([language, translationLanguage]);
  const codeOf = (cell = ""): string | undefined => names.get(headerKey(cell.split("(")[0] ?? ""));
  const areNamed = sampleOf(sheet.rows).every(
    ({ cells }) => cells.length === 4 && codeOf(cells[0]) && codeOf(cells[1]),
  );
  if (!areNamed) return undefined;
  const first = sheet.rows[0]?.cells.slice(0, 2).map(codeOf) ?? [];
  const learnt = first.find((code) => code === baseLanguage(language)) ?? first[0];
  const rows = sheet.rows.map((row) => {
    const [from = "", to = "", text = "", translation = ""] = row.cells;
    return codeOf(to) === learnt ? { ...row, cells: [to, from, translation, text] } : row;
  });
  const columnNames = ["", "", ...(rows[0]?.cells.slice(0, 2) ?? [])];
  return { ...sheet, rows, columnNames, claims: { 0: "ignore", 1: "ignore" } };
}

/** Splits the cells of a table in which each cell holds a whole pair, like "Hund - dog". */
function withPairsUnpacked(sheet: Sheet, languages: ListLanguages): Sheet | undefined {
  const sample = sampleOf(sheet.rows);
  const all = sample.flatMap(({ cells }) => cells.filter(Boolean).map((cell) => cell.split(BETWEEN_SIDES)));
  const pairs = all.filter((sides) => sides.length === 2);
  if (pairs.length < 3 || pairs.length < 0.8 * all.length) return undefined;
  const contrast = (rows: readonly string[][]): number =>
    Math.abs(leanOf(rows, 0, languages) - leanOf(rows, 1, languages));
  // Cells like "groß - klein" beside "big - small" are not split: the language changes between cells, not inside
  // them.
  const isOneColumn = shareOf(sample, (row) => filledCount(row) > 1) === 0;
  const isPacked = isOneColumn
    ? sheet.isPage
    : contrast(pairs) > contrast(sample.map(({ cells }) => cells)) + 0.1;
  if (!isPacked) return undefined;
  const rows = sheet.rows.flatMap((row) =>
    row.cells.filter(Boolean).map((cell) => {
      const at = cell.search(BETWEEN_SIDES);
      return { ...row, cells: at < 0 ? [cell] : [cell.slice(0, at), cell.slice(at + 3)] };
    }),
  );
  return { ...sheet, rows };
}

/**
 * Splits "дом (house)" into two cells, but only if the brackets clearly hold the other language, unlike "Haus
 * (Häuser)".
 */
function withBracketsOpened(sheet: Sheet, languages: ListLanguages): Sheet | undefined {
  const sidesOf = ({ cells }: Row): string[] | undefined => BRACKETED.exec(cells.join(""))?.slice(1);
  const sample = sampleOf(sheet.rows);
  if (!languages.translationLanguage || sample.some((row) => filledCount(row) > 1)) return undefined;
  const pairs = sample.map(sidesOf).filter((sides) => sides !== undefined);
  const [outer, inner] = [leanOf(pairs, 0, languages), leanOf(pairs, 1, languages)];
  if (pairs.length < 0.7 * sample.length || outer < 0.2 || inner > -0.2) return undefined;
  return {
    ...sheet,
    rows: sheet.rows.map((row) => ({ ...row, cells: sidesOf(row) ?? [row.cells.join("")] })),
  };
}

/** Gives terms and translations a column each, for sources that arrange them in some other way. */
export function reshape(sheet: Sheet, languages: ListLanguages): Sheet {
  if (sheet.isVerbatim || sheet.columnNames) return sheet;
  return (
    inOneDirection(sheet, languages) ??
    withPairsUnpacked(sheet, languages) ??
    withBracketsOpened(sheet, languages) ??
    sheet
  );
}
