import type { Grammar } from "../grammar";
import { splitReading } from "./readings";

/** What a dictionary prints beside a term and is no part of it. */
export interface Marks {
  reading?: string;
  /** The part of speech, as it was written. */
  label?: string;
  level?: string;
  /** A page or a unit of the book. */
  reference?: string;
}

const SHORT = "n\\.? ?[mf](?:\\/f|f)?(?:\\.? ?pl)?|n ?pl|s\\.?[mf]|v\\.? ?t|phr\\.? ?v|adj|adv|pron|conj|n|v";
/** Without a dot or brackets, these are words too. */
const DOTTED =
  "v\\.? ?(?:i|r|tr|intr|pr)|vb|prep|prép|präp|konj|det|num|interj|exclam|aux|(?:modal|auxiliary|aux\\.) v|phr|loc|expr|agg|avv|subst|sust|сущ|гл|прил|нареч";
const WHOLE =
  "art|int|(?:(?:ir)?regular |phrasal |modal |r?u-|irr-)?verb|noun|(?:[いな]|na|i)-?adj|adjective|adverb|preposition|pronoun|conjunction|determiner|exclamation|phrase|idiom|nom|verbe|adjectif|adverbe|nomen|substantiv|adjektiv|sustantivo|verbo|adjetivo|adverbio|[名动動形副代介连量助数叹][词詞]?|명사|동사|형용사|부사";
const listOf = (one: string): string => `(?:${one})(?:(?: ?[,/&] ?| )(?:${one}))*`;
const ANY_LABELS = listOf(`(?:${WHOLE}|${DOTTED}|${SHORT})\\.?`);
const COUNTABLE = "(?: ?[[(][CU](?:[,/] ?[CU])?[\\])])?";
const LEVEL = "[ABC][12]\\+?";

const BRACKETED_LABEL = new RegExp(` ?[(（[【](${ANY_LABELS}${COUNTABLE})[)）\\]】]$`, "iu");
const labelAtEnd = (one: string): RegExp =>
  new RegExp(`[,;]? (${listOf(`(?:${one})${COUNTABLE}(?: ${LEVEL}(?=,))?`)})$`, "u");
const SURE_LABEL = labelAtEnd(`(?:${DOTTED})\\.|(?:${SHORT})\\.?`);
const LIKELY_LABEL = labelAtEnd(
  `(?:${DOTTED}|${SHORT})\\.?|(?:art|int|a|ad)\\.|number|noun|verb|adjective|adverb`,
);
const OPENING_LABEL = new RegExp(
  `^(?:[(（[【](${ANY_LABELS})[)）\\]】] ?|(${listOf(`(?:${DOTTED}|${SHORT}|art|int|a|ad)\\.`)}) ?|(${SHORT}|[名动形副代介连量助]词?) )(?=\\S)`,
  "iu",
);
const ONLY_LABELS = new RegExp(`^\\(?${ANY_LABELS}\\)?$`, "iu");
const LEVEL_AT_END = new RegExp(` (?:[([](${LEVEL})[)\\]]|(${LEVEL}))$`);
const PLACE =
  "(?:(?:pp?|S|pág|pag|стр|с)\\. ?|p ?|(?:page|Seite|[Uu]nit|Lektion|[Ll]esson|[Uu]nité|[Uu]nidad) )\\d[\\d.,/–-]*[a-zA-Z]?";
const REFERENCE = new RegExp(
  ` [([](${PLACE}|[UL] ?\\d[\\d.]*)[)\\]]$|[,;]? ((?:pp?|S|pág|стр)\\. ?\\d[\\d–-]*)$`,
  "u",
);

const PHONETIC = /[ˈˌːəɪʊʃʒŋɛɔɑʌɜɒʁɲɥɐʏɡɾʎʔ]/u;
const TRANSCRIPTION = / ?\[([^[\]]+)\]|(?:^| )\/([^/\s](?:[^/]*[^/\s])?)\/(?![\p{L}\d])| ?\(([^()]+)\)/gu;
/** What square brackets hold when it is grammar and no pronunciation. */
const GRAMMAR = /^(?:[mfnCU]|nt|pl|sg|sing|[mf] ?pl|inv|fam|ugs|sb|sth)\.?$|^[-+¨]|\.$/;
/** In these languages "n" beside a noun is the neuter, or a plural's ending. */
const WITH_NEUTER = ["de", "nl", "ru", "uk", "pl", "cs", "la", "el", "ro", "sv"];

/** Whether a cell holds nothing but a part of speech. */
export function isLabel(text: string): boolean {
  return text.length < 40 && ONLY_LABELS.test(text);
}

function takeTranscriptions(text: string, isExpected: boolean): { text: string; reading?: string } {
  const found: string[] = [];
  const rest = text.replace(TRANSCRIPTION, (all, square?: string, slashed?: string, round?: string) => {
    const said = square ?? slashed ?? round ?? "";
    const isPlain = square !== undefined && !GRAMMAR.test(said) && !isLabel(said) && /^\p{Ll}|^'/u.test(said);
    const isReading =
      PHONETIC.test(said) || slashed !== undefined || (isPlain && (isExpected || /[æθðø]|^'|:/.test(said)));
    if (isReading) found.push(said);
    return isReading ? "" : all;
  });
  return found.length > 0 && rest.trim() ? { text: rest.trim(), reading: found.join(", ") } : { text };
}

/**
 * Takes the marks off a term: "borrow /ˈbɒrəʊ/ v. A2". A mark that could as well be a word is taken only if it
 * `isExpected`, which is when the rest of the list has such marks. A gender stays with its noun.
 */
export function splitMarks(
  written: string,
  { base }: Grammar,
  isExpected: Partial<Record<keyof Marks, boolean>> = {},
): Marks & { text: string } {
  const isUnspaced = ["ja", "zh", "yue"].includes(base);
  const marks: Marks & { text: string } = isUnspaced
    ? { text: written }
    : takeTranscriptions(written, isExpected.reading ?? false);
  const take = (name: keyof Marks, pattern: RegExp, isMark?: (match: RegExpExecArray) => boolean): void => {
    const match = marks[name] ? null : pattern.exec(marks.text);
    if (!match || match.index === 0 || isMark?.(match) === false) return;
    marks[name] = match[1] ?? match[2];
    marks.text = marks.text.slice(0, match.index).trim();
  };
  const isPartOfSpeech = ({ 0: all, 1: label = "" }: RegExpExecArray): boolean => {
    // The "(n)" of "gusta(n)" is an ending.
    if (all === "(n)" && base !== "en") return false;
    if (/^n\.?$/i.test(label) && WITH_NEUTER.includes(base))
      return Boolean(isExpected.label) && !all.startsWith("(");
    // Some languages have a preposition "v".
    return !(all === " v" && ["cs", "sk", "sl"].includes(base));
  };
  const label = isExpected.label ? LIKELY_LABEL : SURE_LABEL;
  take("reference", REFERENCE);
  // "Vitamin B1" has no level, so one without brackets counts only after a part of speech.
  take(
    "level",
    LEVEL_AT_END,
    ({ 1: bracketed, index }) =>
      Boolean(bracketed ?? isExpected.level) ||
      [label, BRACKETED_LABEL].some((it) => it.test(marks.text.slice(0, index))),
  );
  take("label", BRACKETED_LABEL, isPartOfSpeech);
  take("label", label, isPartOfSpeech);
  const read = isUnspaced ? splitReading(marks.text, base, isExpected.reading) : undefined;
  return read ? { ...marks, text: read.word, reading: read.reading } : marks;
}

/** Takes a pronunciation and a part of speech off the start of a translation: "[ˈbɒrəʊ] v. 借". */
export function splitOpeningMarks(written: string): Marks & { text: string } {
  const [opening = ""] = /^(?:\[[^[\]]+\]|\/[^/]+\/) ?(?=\S)/.exec(written) ?? [];
  const said = opening.trim().slice(1, -1);
  const reading = said && !isLabel(said) && !GRAMMAR.test(said) ? said : undefined;
  const rest = reading ? written.slice(opening.length) : written;
  const [all = "", ...labels] = OPENING_LABEL.exec(rest) ?? [];
  return { text: rest.slice(all.length), reading, label: labels.find(Boolean) };
}
