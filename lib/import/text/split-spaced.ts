import { grammarOf, isAmong, isSmallWord } from "@/lib/text/grammar";
import { withArticleFirst } from "@/lib/text/notation/article-last";
import { isAbbreviation, isPlaceholder } from "@/lib/text/notation/grammar-notes";
import { isLabel } from "@/lib/text/notation/marks";
import { hasTone, isPinyinFor } from "@/lib/text/notation/readings";
import { leanOfWord } from "../columns/word-lean";
import type { ListLanguages } from "../sheet";

/** A word, or a note that holds together across its spaces: brackets, a transcription, "+ Akk.". */
const TOKEN =
  /(?:\+ ?\S+|(?<!\S)\/[^/\s][^/]*\/(?!\S)|(?:\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|（[^（）]*）|\S)+)/gu;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|（[^（）]*）|^\/.*\/$/g;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latn}\p{sc=Zyyy}]/u;
/** Chinese lists often put no space at all before the translation: "apple苹果", "n.城堡". */
const UNSPACED_CHANGE = /(?<=[a-z]{2}|[.\]/)])(?=\p{sc=Han})|(?<=^\p{sc=Han}+)(?=\p{sc=Latn}{2})/u;
const PINYIN_FIRST = /^([\p{sc=Latn}\d'’ ]+) (\p{sc=Han}+)(?= \S)/u;
const MOST_TOKENS = 40;

export interface Cut {
  cells: [term: string, translation: string];
  /** How much each side looks like the language being learnt. */
  leans: [term: number, translation: number];
  /** The alphabet changes here or a note ends here, so the words' spelling need not be relied on. */
  isMarked: boolean;
  /** The term would end in a word that leads on to the next, as in "faire du" and "sport". */
  isInPhrase?: boolean;
}

interface Token {
  text: string;
  /** The token without its brackets. It is empty for a note, which belongs to the word before it. */
  word: string;
}

function tokensOf(line: string, { language }: ListLanguages): Token[] {
  const grammar = grammarOf(language);
  return (line.match(TOKEN) ?? []).map((text, at, all) => {
    const word = text.replace(BRACKETED, "");
    const isShort = text.length <= 3 || text.includes(".");
    const isGrammar = (isShort && (isLabel(word) || isAbbreviation(word))) || isPlaceholder(word, grammar);
    // The "er" of "das Buch, -ü, er" is the rest of a plural.
    const isEnding = /^(?:e|n|en|er|s|nen)$/.test(word) && all[at - 1]?.endsWith(",");
    const isNote = at > 0 && (/^[-–¨+]|^\P{L}*$|^[ABC][12]$/u.test(word) || isGrammar || isEnding);
    return { text, word: isNote ? "" : word };
  });
}

const textOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(" ");

function cutAtScript(tokens: readonly Token[]): Cut | undefined {
  const startsOther = OTHER_SCRIPT.test(tokens.find(({ word }) => word)?.word ?? "");
  const change = tokens.findIndex(({ word }) => word && OTHER_SCRIPT.test(word) !== startsOther);
  if (change < 1) return undefined;
  // A number or "(to)" just before the translation is its start: "十二 12 twelve", "бежать (to) run".
  const at = change - Number(change > 1 && /^\((?:to|the|an?)\)$|^\d+$/.test(tokens[change - 1]?.text ?? ""));
  return { cells: [textOf(tokens.slice(0, at)), textOf(tokens.slice(at))], leans: [0, 0], isMarked: true };
}

/** German writes its nouns with a capital, which tells them from the words of a line that has small letters too. */
function capitalLeans(tokens: readonly Token[], { language, translationLanguage }: ListLanguages): number[] {
  const side =
    Number(grammarOf(language).base === "de") - Number(grammarOf(translationLanguage).base === "de");
  const hasSmall = tokens.some(({ word }) => /^\p{Ll}/u.test(word));
  return tokens.map(({ word }, at) => (hasSmall && at > 0 && /^\p{Lu}\p{Ll}/u.test(word) ? 2 * side : 0));
}

function cutAtLanguage(tokens: readonly Token[], languages: ListLanguages): Cut | undefined {
  const [learnt, spoken] = [grammarOf(languages.language), grammarOf(languages.translationLanguage)];
  const capitals = capitalLeans(tokens, languages);
  const leans = tokens.map(({ word }, at) => leanOfWord(word, languages) + (capitals[at] ?? 0));
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  let best: { cut: Cut; score: number } | undefined;
  for (let at = 1; at < tokens.length; at++) {
    const [left, right] = [tokens.slice(0, at), tokens.slice(at)];
    const [{ text: before = "", word: last = "" } = {}, { text: next = "", word: first = "" } = {}] = [
      left.at(-1),
      right[0],
    ];
    const opens = isAmong(next.replace(/[()]/g, "").replace(/(?<=['’]).*/, ""), spoken.articles);
    const counts = [
      left.filter(({ word }) => word && !word.split("/").every((part) => isSmallWord(part, learnt))).length,
      right.filter(({ word }) => word && !isSmallWord(word, spoken)).length,
    ] as const;
    if (
      (!first && !opens) ||
      /[,;]$|^[^/]*\/$/.test(before) ||
      (counts[0] === 0 && tokens.length > 2 && !opens)
    )
      continue;
    if (counts[0] === 0 && isAmong(last.split("/")[0] ?? "", learnt.articles)) continue;
    const isMarked = /^[[/]/.test(before) || (!last && /^\(?\p{L}[\p{L}. ]{0,5}\)?$/u.test(before));
    const sides: Cut["leans"] = [sum(leans.slice(0, at)), sum(leans.slice(at))];
    const term = textOf(left);
    const isInPhrase = isSmallWord(last, learnt) && !opens && withArticleFirst(term, learnt) === term;
    const score =
      sides[0] -
      sides[1] +
      (isMarked ? 4 : !last || /[.!?…]$/.test(before) ? 2 : 0) +
      (opens ? 2 : Number(isSmallWord(first, spoken))) -
      (isSmallWord(last, learnt) ? 3 : 0) -
      0.4 * Math.abs(counts[0] - counts[1]);
    if (!best || score > best.score)
      best = { cut: { cells: [term, textOf(right)], leans: sides, isMarked, isInPhrase }, score };
  }
  return best?.cut;
}

/** Finds where the translation starts in a line that has only single spaces, as a table copied from a PDF does. */
export function cutAtSpace(written: string, languages: ListLanguages): Cut | undefined {
  if (written.length > 500) return undefined;
  const line = written.replace(PINYIN_FIRST, (all, pinyin: string, characters: string) =>
    hasTone(pinyin) && isPinyinFor(pinyin, characters) ? `${characters} ${pinyin}` : all,
  );
  const tokens = tokensOf(line, languages);
  if (tokens.length > MOST_TOKENS) return undefined;
  return (
    cutAtScript(tokens) ??
    cutAtScript(tokensOf(line.replace(UNSPACED_CHANGE, " "), languages)) ??
    (OTHER_SCRIPT.test(tokens.map(({ word }) => word).join(""))
      ? undefined
      : cutAtLanguage(tokens, languages))
  );
}
