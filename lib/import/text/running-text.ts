import type { ListLanguages, Row } from "../sheet";
import { sampleOf, shareOf } from "../tally";
import { blocksOf, type Line } from "./lines";
import { spacedTable } from "./spaced-table";

const SENTENCE_END = /[\p{L}\p{M}\d)] ?[.!?؟]["”»“’]?(?= \P{Ll}|$)|[。！？]/gu;
const ENDS_SENTENCE = /[.!?؟。！？]["”»“’]?$/u;
/** What parts the sides of a list, and is rare in an article. */
const SEPARATOR =
  /^\d+[.)]? |^[^.]{1,60}(?: [-–—=] |: |：| \[| (?:n|v|adj)\. )|\S[,;|][\p{sc=Latn}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]|","|";"/u;
const FEWEST_WORDS = 15;
const WORDS_OF_A_PARAGRAPH = 20;
const WORDS_OF_A_WRAPPED_LINE = 6;
const LONGEST_SENTENCE = 45;

/** In a script without spaces, a word is about two characters long. */
function wordCount(text: string): number {
  const unspaced = text.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/gu)?.length ?? 0;
  return text.split(" ").length + unspaced / 2;
}

/** A paragraph is one long line, or lines that break in mid-sentence. A list of sentences has one on each line. */
function isParagraph(block: readonly Line[]): boolean {
  const texts = sampleOf(block).map(({ text }) => text.slice(0, 2000));
  const words = texts.reduce((sum, text) => sum + wordCount(text), 0);
  const sentences = texts.join(" ").match(SENTENCE_END)?.length ?? 0;
  if (sentences * LONGEST_SENTENCE < words) return false;
  const breaks = texts.slice(0, -1);
  const longest = Math.max(...texts.map((text) => text.length));
  // A page breaks its lines at about the same width, wherever the sentence has got to.
  const isWrapped =
    shareOf(breaks, (text) => !ENDS_SENTENCE.test(text) && text.length >= 0.75 * longest) >= 0.5 &&
    ENDS_SENTENCE.test(block.at(-1)?.text ?? "");
  const isSeveral = sentences >= 1.5 * texts.length && words / texts.length >= FEWEST_WORDS;
  return isSeveral || words / texts.length >= (isWrapped ? WORDS_OF_A_WRAPPED_LINE : WORDS_OF_A_PARAGRAPH);
}

/** An article or a story holds no list, so each of its paragraphs becomes a row that is left out. */
export function runningText(lines: readonly Line[], languages: ListLanguages): Row[] | undefined {
  if (shareOf(sampleOf(lines), ({ text }) => SEPARATOR.test(text.slice(0, 2000))) > 0.6) return undefined;
  const blocks = blocksOf(lines);
  const sizeOf = (some: readonly Line[][]): number =>
    some.flat().reduce((sum, { text }) => sum + wordCount(text.slice(0, 2000)), 0);
  const sample = sampleOf(blocks).map((block) => block.slice(0, 200));
  const inParagraphs = sizeOf(sample.filter(isParagraph));
  if (inParagraphs < FEWEST_WORDS || inParagraphs < 0.6 * sizeOf(sample)) return undefined;
  // Long sentences beside their translations are a list.
  if (spacedTable(lines, languages, false)) return undefined;
  return blocks.map((block) => ({
    number: block[0]?.number ?? 1,
    cells: [block.map(({ text }) => text).join(" ")],
    aside: "prose",
  }));
}
