import { withoutArticle } from "@/lib/text/articles";
import { grammarOf, isAmong, isSmallWord } from "@/lib/text/grammar";
import { isAbbreviation } from "@/lib/text/notation/grammar-notes";
import { isLabel } from "@/lib/text/notation/marks";
import { hasTone, isPinyinFor } from "@/lib/text/notation/readings";
import { isHeadingText } from "../headings";
import type { ListLanguages } from "../sheet";
import { shareOf } from "../tally";
import { isInflections, isInRuns, isMostly, isSentences, PHONETIC, type Column } from "./column-kinds";
import { headerKey } from "./header-words";
import type { Role } from "./roles";
import { isBilingual, leanOfText } from "./word-lean";

const FILE_OR_DATE =
  /^https?:|\.(?:mp3|ogg|wav|jpe?g|png|gif|svg|webp)$|^\d{4}-\d\d-\d\d|^\d\d?[./]\d\d?[./]\d{2,4}$/;

/**
 * The role of a column that cannot be a side of the list, even if no other column is left to be one. Each sign must
 * be a strong one, because a list of grammar terms does translate "Nomen" as "noun".
 */
export function roleBesideTerms(column: Column, other: Column, languages: ListLanguages): Role | undefined {
  const { cells } = column;
  const grammar = grammarOf(languages.language);
  const values = new Set(cells).size;
  const isAll = (test: (cell: string, beside: string) => unknown): boolean =>
    cells.length > 1 && shareOf(cells, (cell, row) => test(cell, other.cells[row] ?? "")) >= 0.9;
  if (isAll((cell) => FILE_OR_DATE.test(cell)) && !isMostly(other, /\d/)) return "ignore";
  if (isAll((cell) => /^[ABC][12]$/.test(cell))) return "level";
  if (isAll((cell) => isLabel(cell)) && (values < cells.length || isAll((cell) => cell.length <= 4)))
    return "partOfSpeech";
  if (isAll((cell, beside) => isAbbreviation(cell) && beside.length > 2)) return "ignore";
  if (
    isAll(
      (cell, beside) => isAmong(cell, grammar.articles) && !isSmallWord(beside, grammar) && beside.length > 3,
    )
  )
    return "article";
  if (isAll(isPinyinFor) && cells.some(hasTone)) return "reading";
  if (isAll((cell) => /^\/.+\/$|^\[[^[\]]+\]$/.test(cell)) && cells.some((cell) => PHONETIC.test(cell)))
    return "reading";
  if (isAll((cell) => /^[-–¨]/.test(cell)) && !isMostly(other, /^[-–]|\d/, 0.3)) return "ignore";
  const hasArticle = (cell: string): boolean =>
    withoutArticle(cell, grammar.base) !== cell && leanOfText(cell, languages) > 0;
  if (isBilingual(languages) && isAll(hasArticle) && isInflections(column, [other])) return "ignore";
  const quotes = (cell: string, row: number): boolean =>
    headerKey(cell).includes(
      headerKey(other.cells[row] ?? "")
        .split(" ")
        .at(-1)
        ?.slice(0, 4) ?? "",
    );
  if (isBilingual(languages) && isSentences(column) && !isSentences(other) && shareOf(cells, quotes) >= 0.7)
    return "example";

  const isRepeated =
    cells.length >= 4 && cells.length >= 2 * values && new Set(other.cells).size === other.cells.length;
  // "Bank" beside "bench" and "bank" repeats too, but then the other column is in the translations' language.
  const isBesideTerms = !isBilingual(languages) || leanOfText(other.cells.join(" "), languages) > 0;
  if (isRepeated && (isBesideTerms || cells.length >= 4 * values || cells.every(isHeadingText)))
    return isInRuns(column) || values === 1 ? "topic" : "ignore";
  return undefined;
}
