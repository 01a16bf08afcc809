import { likeness } from "../columns/language-signs";
import { isBilingual, leanOfText, leanOfWord } from "../columns/word-lean";
import { isHeadingText, isTitleText } from "../headings";
import type { ListLanguages, Row } from "../sheet";
import { sampleOf, shareOf } from "../tally";
import { blocksOf, type Line } from "./lines";

type Columns = [Line[], Line[]];

/** 1 if the lines are clearly in the language being learnt, -1 if in that of the translations, and otherwise 0. */
function sideOf(lines: readonly Line[], languages: ListLanguages): number {
  const texts = sampleOf(lines).map(({ text }) => text.slice(0, 200));
  const byScript = likeness(texts, languages.language) - likeness(texts, languages.translationLanguage);
  if (Math.abs(byScript) > 1.5) return Math.sign(byScript);
  const isMixed = (text: string): boolean => {
    const words = text.split(" ").map((word) => leanOfWord(word, languages));
    return Math.max(...words) >= 2 && Math.min(...words) <= -2;
  };
  if (shareOf(texts, isMixed) > 0.4) return 0;
  const leans = texts.map((text) => leanOfText(text, languages));
  const [learnt, spoken] = [shareOf(leans, (it) => it > 0), shareOf(leans, (it) => it < 0)];
  if (Math.max(learnt, spoken) < 0.5 || Math.min(learnt, spoken) > 0.25) return 0;
  return Math.sign(learnt - spoken);
}

function areTwoLanguages([left, right]: Columns, languages: ListLanguages): boolean {
  const [first, second] = [sideOf(left, languages), sideOf(right, languages)];
  // Terms may show no sign of their language, as long as none looks like a translation.
  const areBareTerms =
    left.length > 2 && second < 0 && sampleOf(left).every(({ text }) => leanOfText(text, languages) >= 0);
  return first * second < 0 || areBareTerms;
}

function halvesOf(lines: readonly Line[]): Columns {
  return [lines.slice(0, lines.length / 2), lines.slice(lines.length / 2)];
}

/** The ways in which two columns may have become one: block after block, half after half, or line by line. */
function arrangementsOf(lines: readonly Line[]): Columns[][] {
  const blocks = blocksOf(lines);
  const byBlock = blocks.flatMap((block, at): Columns[] =>
    at % 2 === 0 ? [[block, blocks[at + 1] ?? []]] : [],
  );
  const everyOther = (side: number): Line[] => lines.filter((_, at) => at % 2 === side);
  return [byBlock, [halvesOf(lines)], [[everyOther(0), everyOther(1)]]];
}

/** Pairs the lines of a table whose columns were copied one after the other, or whose cells each took a line. */
export function stackedColumns(lines: readonly Line[], languages: ListLanguages): Row[] | undefined {
  if (!isBilingual(languages) || lines.length < 4) return undefined;
  const [top, second] = lines;
  const isTitle = ({ text }: Line): boolean =>
    isHeadingText(text) || (text === top?.text && isTitleText(text));
  const standsAlone =
    top && second && second.number > top.number + 1 && blocksOf(lines.slice(1, 3)).length === 1;
  const titles = new Set(lines.filter((line) => isTitle(line) || (line === top && standsAlone)));
  const words = lines.filter((line) => !titles.has(line));
  const fits = (parts: Columns[]): boolean => {
    if (parts.some(([left, right]) => left.length !== right.length)) return false;
    const [left, right] = [parts.flatMap((part) => part[0]), parts.flatMap((part) => part[1])];
    return left.length >= 2 && areTwoLanguages([left, right], languages);
  };
  const parts = arrangementsOf(words).find(fits);
  if (!parts) {
    // Columns of unequal length are not paired, because every row after the missing line would be wrong.
    const [left = [], right = [], ...more] = blocksOf(words);
    if (
      more.length > 0 ||
      Math.min(left.length, right.length) < 2 ||
      sideOf(left, languages) * sideOf(right, languages) >= 0
    )
      return undefined;
    const below = new Set(right);
    return lines.map((line): Row => ({
      number: line.number,
      cells: [line.text],
      ...(below.has(line) && { changes: ["unpaired"] }),
    }));
  }
  const isReversed =
    sideOf(
      parts.flatMap(([left]) => left),
      languages,
    ) < 0;
  const pairs = parts.flatMap(([left, right]) =>
    left.map(({ number, text }, at): Row => {
      const cells = [text, right[at]?.text ?? ""];
      const isNext = right[at]?.number === number + 1;
      return {
        number,
        cells: isReversed ? cells.toReversed() : cells,
        ...(!isNext && { changes: ["paired"] }),
      };
    }),
  );
  const headings = [...titles].map(({ number, text }): Row => ({ number, cells: [text], aside: "heading" }));
  return [...headings, ...pairs].sort((a, b) => a.number - b.number);
}
