import { grammarOf } from "@/lib/text/grammar";
import { readHeader } from "../columns/headers";
import { verbCells } from "../columns/verb-forms";
import { isBilingual, leanOfText } from "../columns/word-lean";
import { isHeadingText, isTitleText } from "../headings";
import type { ListLanguages, Row } from "../sheet";
import { sampleOf, shareOf } from "../tally";
import type { Line } from "./lines";
import { cutAtSpace, type Cut } from "./split-spaced";

const isTitle = (text: string): boolean => isHeadingText(text) || isTitleText(text);

/** A table of verbs and their past tenses, with spaces or dashes between the cells. */
export function verbTable(
  lines: readonly Line[],
  { language, translationLanguage }: ListLanguages,
): Row[] | undefined {
  const bases = [language, translationLanguage].map((tag) => grammarOf(tag).base || "en");
  const cellsOf = (text: string, base: string): string[] | undefined =>
    text.length < 200 ? verbCells(text, base) : undefined;
  const base = bases.find(
    (it) => ["en", "de"].includes(it) && shareOf(sampleOf(lines), ({ text }) => cellsOf(text, it)) > 0.6,
  );
  if (!base || lines.length < 2) return undefined;
  return lines.map(({ number, text }) => {
    const [verb = "", past, participle, ...rest] = text.split(/ [-–—=] | /);
    const regular =
      participle && past?.[0] === verb[0] ? [verb, past ?? "", participle, rest.join(" ")] : [text];
    return { number, cells: cellsOf(text, base) ?? regular, changes: ["splitAtSpaces"] };
  });
}

/** Whether the cuts fall between two languages, and not in the middle of phrases such as "le chien noir". */
function areBetweenLanguages(cuts: readonly (Cut | undefined)[], languages: ListLanguages): boolean {
  const made = cuts.filter((cut) => cut !== undefined);
  if (made.length < 2 || made.length < 0.6 * cuts.length) return false;
  if (shareOf(made, ({ isMarked }) => isMarked) >= 0.7) return true;
  const share = (test: (term: number, translation: number) => boolean): number =>
    shareOf(made, ({ leans, isInPhrase }) => test(leans[0], isInPhrase ? 0 : leans[1]));
  const [terms, translations] = [share((term) => term > 0), share((_, translation) => translation < 0)];
  if (!isBilingual(languages) || share((term) => term < -1) > 0.2) return false;
  // Most words show no sign of their language, so a few signs are enough if none points the other way.
  if (made.length > 2 && terms >= 0.7 && translations >= 0.25 && share((_, it) => it > 0) === 0) return true;
  return translations >= (made.length > 2 ? 0.55 : 1) && terms >= 0.25 && share((_, it) => it > 1) <= 0.2;
}

/** Whether a line's first comma parts the languages, as in "der Hund, dog". If so, the comma is the separator. */
function partsAtComma(text: string, cut: Cut | undefined, languages: ListLanguages): boolean {
  const comma = text.search(/[,;] (?![-–¨])/);
  if (comma < 0 || !cut) return comma >= 0;
  if (cut.isMarked && cut.cells[0].length < comma) return false;
  const [before, after] = [text.slice(0, comma), text.slice(comma + 1)];
  const lead = (term: string, translation: string): number =>
    leanOfText(term, languages) - leanOfText(translation, languages);
  return !cut.isMarked && lead(before, after) >= lead(...cut.cells);
}

function headerCells(text: string, languages: ListLanguages): string[] | undefined {
  const words = text.split(" ");
  const areNames = words.length > 1 && words.length < 5 && words.every((word) => readHeader(word, languages));
  return areNames && !isTitle(text) ? [words[0] ?? "", words.at(-1) ?? ""] : undefined;
}

/**
 * Splits each line where its language changes. Unless the teacher `isSure` that spaces are the separator, most
 * lines must show such a change.
 */
export function spacedTable(
  lines: readonly Line[],
  languages: ListLanguages,
  isSure: boolean,
): Row[] | undefined {
  const sample = sampleOf(lines)
    .map(({ text }) => text)
    .filter((text, at) => !isTitle(text) && !(at < 3 && headerCells(text, languages)));
  const reversed = { language: languages.translationLanguage, translationLanguage: languages.language };
  const fits = (order: ListLanguages): boolean => {
    const cuts = sample.map((text) => cutAtSpace(text, order));
    const commas = shareOf(sample, (text, at) => partsAtComma(text, cuts[at], order));
    return commas <= 0.5 && areBetweenLanguages(cuts, order);
  };
  const order = [languages, reversed].find(fits) ?? (isSure ? languages : undefined);
  if (!order) return undefined;
  return lines.map(({ number, text }, index): Row => {
    const header = index < 3 ? headerCells(text, languages) : undefined;
    if (header) return { number, cells: header };
    const cut = isHeadingText(text) || (index < 3 && isTitleText(text)) ? undefined : cutAtSpace(text, order);
    // A title is in one language from end to end.
    const isOneLanguage = cut && index === 0 && !isSure && cut.leans[0] * cut.leans[1] > 2;
    if (!cut || isOneLanguage) return { number, cells: [text] };
    const cells = order === reversed ? cut.cells.toReversed() : cut.cells;
    return cut.isMarked || isSure ? { number, cells } : { number, cells, changes: ["splitAtSpaces"] };
  });
}
