import { withoutArticle } from "@/lib/text/articles";
import { grammarOf, isAmong } from "@/lib/text/grammar";
import { isBilingual, leanOfText } from "../columns/word-lean";
import { isHeadingText, isTitleText } from "../headings";
import type { ListLanguages, Row } from "../sheet";
import { sampleOf, shareOf } from "../tally";
import { checkRowCount } from "../unreadable";
import type { Line } from "./lines";

const WORD = /^[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*$/u;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\s]+$/u;
/** With fewer words, a line may be a phrase such as "big red bus". */
const FEWEST_A_LINE = 4;
/** In a language whose small words are not known, only a line this long cannot be a phrase. */
const LONGER_THAN_A_PHRASE = 9;

/** Each article stays with the word after it. */
function atSpaces(text: string, language: string): string[] {
  const { articles } = grammarOf(language);
  const items: string[] = [];
  for (const word of text.split(" ")) {
    const last = items.at(-1);
    items.push(last && isAmong(last, articles) ? `${items.pop()} ${word}` : word);
  }
  return items;
}

function areLooseWords(items: readonly string[], language: string, lineCount: number): boolean {
  const { links, particles } = grammarOf(language);
  const bare = items.map((item) => withoutArticle(item, language));
  if (!bare.every((word) => WORD.test(word))) return false;
  const withArticles = shareOf(items, (item, at) => item !== bare[at]);
  if (withArticles === 1 || UNSPACED.test(items.join(""))) return items.length >= 3;
  if (withArticles > 0 || bare.some((word) => isAmong(word, [...links, ...particles]))) return false;
  const areCapitals = bare.every((word) => /^\p{Lu}/u.test(word));
  if (areCapitals && lineCount > 1) return items.length >= 3;
  // A line that starts with the only capital is written as a sentence is.
  const mayBePhrase = !areCapitals && (links.length === 0 || /^\p{Lu}/u.test(bare[0] ?? ""));
  return items.length >= (mayBePhrase ? LONGER_THAN_A_PHRASE : FEWEST_A_LINE);
}

/** Splits lines that each hold many words and no translations, as a word bank on a worksheet does. */
export function looseWords(lines: readonly Line[], languages: ListLanguages): Row[] | undefined {
  const { language } = languages;
  const isTitle = ({ text }: Line): boolean => isHeadingText(text) || isTitleText(text);
  const all = sampleOf(lines.filter((line) => !isTitle(line))).map(({ text }) => text.slice(0, 2000));
  // The last line holds what was left over, so it may be short.
  const sample = all.length > 2 ? all.slice(0, -1) : all.slice(0, 1);
  const atCommas = (text: string): string[] =>
    text.split(/[,;] |[、，]| [•·] |,$| \d{1,3}[.)] /).filter(Boolean);
  const isListed = (text: string): boolean => {
    const items = atCommas(text);
    const rest = items.slice(1).join(" ");
    const isOneLanguage = isBilingual(languages)
      ? leanOfText(rest, languages) > items.length / 2
      : language !== "";
    const isNumbered = items.length > 2 && text.split(/ \d{1,3}[.)] /).length === items.length;
    return (
      (isNumbered || (items.length >= FEWEST_A_LINE && isOneLanguage)) && !/[,;]\S| [-–—=] |: /.test(text)
    );
  };
  const isSpaced = (text: string): boolean => areLooseWords(atSpaces(text, language), language, all.length);
  const split =
    shareOf(sample, isListed) >= 0.8
      ? atCommas
      : shareOf(sample, isSpaced) >= 0.8 && ((text: string): string[] => atSpaces(text, language));
  if (!split) return undefined;
  let count = 0;
  return lines.flatMap((line): Row[] => {
    if (isTitle(line)) return [{ number: line.number, cells: [line.text], aside: "heading" }];
    const items = split(line.text);
    checkRowCount((count += items.length));
    return items.map((item) => ({ number: line.number, cells: [item], changes: ["splitIntoWords"] }));
  });
}
