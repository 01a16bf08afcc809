import { isAmong, isSmallWord, type Grammar } from "../grammar";
import { sharedStart } from "./endings";
import { isAbbreviation, isPlaceholder } from "./grammar-notes";

const BRACKETS = /( ?)[(（[【]([^()（）[\]【】]*)[)）\]】]/u;
/** A label that brings in another form of the word: "pl. children", "f: belle". */
export const FORM_LABEL =
  /^(?:(?:pl|plur|plural|f|fem|fém|feminine|m|masc|pp|p\.p|pt|past|comp|sup|pf|impf|perf|dk|ndk|св|нсв|сов|несов|мн|also|AmE|BrE|AE|BE|US|UK)[.:]+ ?|(?:pl|plural|AmE|BrE|св|нсв|ج\.?) )(?=\p{L}{2})/iu;
const KOREAN_PARTICLE = /^(?:을|를|이|가|은|는|에|도|을\/를|이\/가)$/;
const INFINITIVE = /(?:ть|ться|ти|чь|ć|ć się)$/;
const MOST_BRACKETS = 5;

export interface Opened {
  /** The phrase with and without each part that may be left out. */
  phrases: string[];
  /** Forms that the brackets give whole. */
  others: string[];
}

/** Whether a bracket holds the word's feminine, as in "beau (belle)", or a verb's other aspect. */
function isOtherForm(inner: string, word: string, { base }: Grammar): boolean {
  if (["ru", "uk", "pl"].includes(base))
    return INFINITIVE.test(word) && /^\p{L}+(?: się)?$/u.test(inner) && INFINITIVE.test(inner);
  if (base === "de") return /^(?:die )?\p{Lu}\p{L}+in$/u.test(inner) && inner.includes(word.slice(1, 4));
  const feminine = base === "fr" ? /^\p{L}+e$/u : /^\p{L}+(?:a|triz|trice)$/u;
  const isAlike = sharedStart(word, inner) >= Math.max(2, word.length - 4);
  return ["fr", "es", "it", "pt"].includes(base) && feminine.test(inner) && isAlike;
}

/** The texts that may stand in the place of a bracket, the usual one first. None if it only explains the term. */
function choicesFor(before: string, gap: string, inner: string, after: string, grammar: Grammar): string[] {
  const { base, articles, particles } = grammar;
  const isLast = !/^ ?[\p{L}\d]/u.test(after);
  const isFirst = !/\p{L}[^,;/]*$/u.test(before);
  const isJoined = (!gap && /\p{L}$/u.test(before)) || /^\p{L}/u.test(after);
  const each = inner.split(/ ?\/ ?/).map((it) => it.replace(/^[-–~〜～]|-$/g, ""));
  if (base === "ko" && KOREAN_PARTICLE.test(inner)) return ["", ...each];
  if (base === "ko" && /\p{sc=Han}/u.test(inner)) return [];
  if (isJoined && !/[,.]/.test(inner)) return ["", ...each.map((it) => gap + it)];
  if (isAbbreviation(inner) || (base === "de" && isLast && inner === "ist")) return [];
  if (isLast && /^-?(?:se|si|ся)$/.test(inner) && base !== "fr" && base !== "cs")
    return ["", (base === "pt" ? "-" : "") + each.join("")];
  const words = inner.split(/[ /]/);
  if (isFirst && words.every((it) => isAmong(it, articles) || isAmong(it, particles)))
    return [...each.map((it) => gap + it), ""];
  const isLinking = words.every((word) => isSmallWord(word, grammar) || isPlaceholder(word, grammar));
  const isOptional = isLinking || (!isLast && !inner.includes(",")) || /^(?:する|하다|な)$/.test(inner);
  return isOptional ? ["", ...each.map((it) => (/^\p{sc=Latn}|^\p{sc=Cyrl}/u.test(it) ? gap + it : it))] : [];
}

/** Reads a term's brackets. What only explains the term, like the "river" of "bank (river)", is added to `notes`. */
export function openBrackets(text: string, grammar: Grammar, notes: string[]): Opened {
  const opened: Opened = { phrases: [""], others: [] };
  let rest = text;
  for (let count = 0, match; (match = BRACKETS.exec(rest)); count++) {
    const [all, gap = "", written = ""] = match;
    const inner = written.trim();
    const between = rest.slice(0, match.index);
    const before = (opened.phrases[0] ?? "") + between;
    rest = rest.slice(match.index + all.length);
    const lastWord = before.replace(/ się$/, "").split(/[ '’]/).at(-1) ?? "";
    const isForm =
      (FORM_LABEL.test(inner) && !isAbbreviation(inner)) || isOtherForm(inner, lastWord, grammar);
    if (isForm) opened.others.push(inner.replace(FORM_LABEL, ""));
    const choices = isForm || count >= MOST_BRACKETS ? [] : choicesFor(before, gap, inner, rest, grammar);
    if (choices.length === 0 || /^\p{sc=Han}/u.test(inner)) notes.push(inner);
    // Without its particle, "공부(를) 하다" is also written as one word.
    const closesUp = grammar.base === "ko" && KOREAN_PARTICLE.test(inner) && rest.startsWith(" 하");
    const tail = closesUp ? [" ", ...choices.slice(1).map((it) => `${it} `), ""] : choices;
    if (closesUp) rest = rest.slice(1);
    const space = gap && /^\p{L}/u.test(rest) ? " " : "";
    opened.phrases = opened.phrases
      .flatMap((phrase) => (tail.length > 0 ? tail : [""]).map((it) => phrase + between + (it || space)))
      .slice(0, 2 ** MOST_BRACKETS);
  }
  return { ...opened, phrases: opened.phrases.map((phrase) => phrase + rest) };
}
