import { grammarOf, isAmong } from "@/lib/text/grammar";
import { isAbbreviation } from "@/lib/text/notation/grammar-notes";
import { isLabel } from "@/lib/text/notation/marks";
import { type Row, type ListLanguages } from "../sheet";
import { shareOf } from "../tally";
import { headerKey } from "./header-words";
import { baseLanguage } from "./language-names";
import type { Role } from "./roles";

const NUMBER = /^[#№]?\p{Nd}[\p{Nd}.,:/ %-]*\)?$/u;
const ONE = /^(?:one|eins|uno?|um|één|een|ett?|yksi|jeden|bir|один|ένα|واحد|一|いち|하나|일)$/i;
const CODE =
  /^(?=.*[\d#$%&*+<=>@^_`{|}~]|.*[a-z][A-Z])[!-~]{6,40}$|::|^https?:|\.(?:mp3|ogg|wav|jpe?g|png|gif|svg|webp)$/;
const ARTICLE = /^(?:der|die|das|el|la|los|las|le|les|l['’]|une?|il|lo|gli|de|het|o|a|en|ett)$/i;
const GENDER = /^\(?(?:m|f|n|pl|masc|fem|neut|masculine|feminine|neuter)\.?\)?$/i;
const PUNCTUATION = /^[-–—=:>→]+$/;
const PART_OF_SPEECH =
  /^\(?(?:n|v|n[mf]|v[ti]|adj|adv|prep|pron|conj|interj|num|det|phr|nouns?|verbs?|adjective|adverb|preposition|pronoun|conjunction|interjection|particle|phrase|phrasal verb|nomen|substantiv|adjektiv|sustantivo|verbo|adjetivo|nom|verbe|adjectif|сущ|гл|прил|существительное|глагол|прилагательное)\.?\)?$/i;
const EMOJI = /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator})[^\p{L}]*$/u;
export const PHONETIC = /^\/.+\/$|^\[.+\]$|[ˈˌːəɪʊʃʒŋɛɔ]/;
const KANA = /^[\p{sc=Hira}\p{sc=Kana}ー～〜・、\s\p{P}]+$/u;
export const ROMAJI = /^(?:(?:[kgsztdnhbpmrfjwyc]{1,2}[hys]?)?[aiueoāīūēōâîûêô]|n|[ '-])+$/i;
const PINYIN = /[āēīōūǎěǐǒǔǖǘǚǜáàéèíìóòúù]|[a-z][1-5]/i;
const SENTENCE = /\S+ \S.*[.!?…]["”»“]?$|^.{4,}[。！？]$/u;

/** A column's cells in a sample of the rows, without the blank ones. */
export interface Column {
  index: number;
  cells: string[];
}

export function isMostly({ cells }: Column, pattern: RegExp, share = 0.7): boolean {
  return shareOf(cells, (cell) => pattern.test(cell.slice(0, 120))) >= share;
}

export function isSentences(column: Column): boolean {
  return shareOf(column.cells, (cell) => SENTENCE.test(cell.slice(-120))) >= 0.6;
}

/** Whether a column only numbers the rows. 1, 2, 3 beside "one, two, three" is a side of the list instead. */
export function isNumbering(column: Column, others: readonly Column[]): boolean {
  const numbers = column.cells.map((cell) => Number.parseInt(cell));
  const rises = numbers.length > 2 && numbers.every((it, at) => at === 0 || it > (numbers[at - 1] ?? 0));
  const isFirst = others.every(({ index }) => index > column.index);
  return rises && isFirst && numbers[0] === 1 && !others.some(({ cells }) => ONE.test(cells[0] ?? ""));
}

export function isNumbers(column: Column): boolean {
  return isMostly(column, NUMBER, 0.9);
}

export function isReading(column: Column, { language }: ListLanguages, others: readonly Column[]): boolean {
  if (isMostly(column, PHONETIC)) return true;
  const hasHan = others.some((other) => isMostly(other, /\p{sc=Han}/u, 0.2));
  if (baseLanguage(language) === "ja" || others.some((other) => isMostly(other, /\p{sc=Hira}/u, 0.3))) {
    const hasJapanese = hasHan || others.some((other) => isMostly(other, KANA));
    return (hasHan && isMostly(column, KANA, 0.9)) || (hasJapanese && isMostly(column, ROMAJI, 0.85));
  }
  return hasHan && isMostly(column, PINYIN);
}

/** A part of speech, a gender or both: "v", "f", "n (m)". */
function isGrammar(cell: string): boolean {
  return isLabel(cell.replace(/(?<=.) \(.{1,6}\)$/, "")) || isAbbreviation(cell);
}

export function holdsArticles({ cells }: Column, language: string): boolean {
  const { articles } = grammarOf(language);
  return shareOf(cells, (cell) => cell.split("/").every((part) => isAmong(part, articles))) >= 0.9;
}

/** The role of a column whose cells could not be terms or translations. */
export function evidentRole(column: Column, languages: ListLanguages): Role | undefined {
  if (isMostly(column, PUNCTUATION)) return "ignore";
  if (isMostly(column, EMOJI)) return "emoji";
  if (isMostly(column, /^(?:simple|hard|phrase|easy)$/i, 0.9)) return "level";
  if (isMostly(column, GENDER, 0.9) && !isMostly(column, /^n\.?$/, 1)) return "ignore";
  if (shareOf(column.cells, (cell) => PART_OF_SPEECH.test(cell) || isGrammar(cell)) >= 0.7)
    return "partOfSpeech";
  if (holdsArticles(column, languages.language)) return "article";
  if (holdsArticles(column, languages.translationLanguage)) return "ignore";
  if (isMostly(column, ARTICLE, 0.9)) return languages.language ? "ignore" : "article";
  return isNumbers(column) || isMostly(column, CODE) || isMostly(column, /^[ABC][12]$/)
    ? "ignore"
    : undefined;
}

/** Whether a column has only a few values, each repeated over many rows. */
export function isGrouping({ cells }: Column): boolean {
  return cells.length >= 2 && new Set(cells).size <= Math.max(cells.length / 2, cells.length === 3 ? 2 : 1);
}

/** Whether equal values stand together, as topics do. A mark such as "done" is scattered over the rows instead. */
export function isInRuns({ cells }: Column): boolean {
  const runs = cells.filter((cell, at) => cell !== cells[at - 1]).length;
  const values = new Set(cells).size;
  return values > 1 && runs <= 1.4 * values;
}

/** Whether a column holds plurals or past tenses of the words in the column before it. */
export function isInflections({ index, cells }: Column, others: readonly Column[]): boolean {
  const wordOf = (cell = ""): string => headerKey(cell).split(" ").at(-1) ?? "";
  const before = others.findLast((other) => other.index < index);
  const isForm = (cell: string, at: number): boolean => {
    const word = wordOf(before?.cells[at]);
    return (
      /^[-–¨]/.test(cell) || (word !== "" && wordOf(cell).startsWith(word.slice(0, word.length > 3 ? 3 : 2)))
    );
  };
  return before !== undefined && shareOf(cells, isForm) >= 0.8;
}

/** Whether a column has text only on the first row of each of several groups, beside full rows of words. */
export function namesGroups(rows: readonly Row[], column: number): boolean {
  const words = rows.filter((row) => !row.aside);
  const starts = words.flatMap(({ cells }, at) => (cells[column] ? [at] : []));
  // Unless it is the first column, one filled cell is too few, because it may be a note beside the first word.
  const fewest = words[0]?.cells.findIndex(Boolean) === column ? 1 : 2;
  // A group is named once, but a remark such as "formal" comes again and again.
  const areDistinct = new Set(starts.map((at) => words[at]?.cells[column])).size >= 0.75 * starts.length;
  return starts[0] === 0 && starts.length >= fewest && starts.length * 2 <= words.length + 1 && areDistinct;
}
