import { remembered } from "@/lib/remembered";
import { SPELLINGS, type Spelling } from "./check-answer-languages";
import { writtenOut } from "./check-answer-short-forms";
import { isTypo, replaceLetters, roughly } from "./check-answer-slips";
import { grammarOf, type Grammar } from "./grammar";
import { canonicalLanguage } from "./language";
import { parseTerm } from "./notation/parse-term";

/** The results are ordered from best to worst. */
export const RESULTS = ["right", "almost", "wrong"] as const;
export type Result = (typeof RESULTS)[number];

const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\u0640]/gu;
const APOSTROPHES = /[’‘ʼʻ`´′׳]/g;
/** Hebrew and Arabic vowels, which everyday writing leaves out. */
const VOWEL_MARKS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0656-\u065f\u0670]/g;
const ARABIC_VOWELS = /[\u064e-\u0650]/g;
/**
 * Matches a dictionary's stress mark. Macedonian "ѓ" and "ќ" are safe, since normalising has made each one
 * character.
 */
const STRESS = /(?<=\p{sc=Cyrillic})[\u0300\u0301]/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const VIETNAMESE_TONES = /[\u0300\u0301\u0303\u0309\u0323]/g;
const PINYIN_TONES = "\u0304\u0301\u030c\u0300";
const REMEMBERED_TERMS = 500;
const REMEMBERED_LANGUAGES = 20;

interface Language extends Spelling, Grammar {
  tag: string;
}

function languageOf(language: string): Language {
  const tag = canonicalLanguage(language) ?? "und";
  const grammar = grammarOf(tag);
  return { ...SPELLINGS[grammar.base], ...grammar, tag };
}

/** "ni3 hao3" is "nǐ hǎo". The apostrophe of "nǚ'ér" only shows where a syllable ends. */
function withToneMarks(pinyin: string): string {
  return pinyin
    .replaceAll("'", " ")
    .replace(/u:|v/g, "ü")
    .replace(/([aeiouü]+)(ng?|r)?([0-5])/g, (_all, ...parts: string[]) => {
      const [vowels = "", end = "", tone] = parts;
      const mark = PINYIN_TONES[Number(tone) - 1] ?? "";
      return vowels.replace(/[ae]|o(?=u)|.$/, (vowel) => vowel + mark) + end;
    });
}

/** "hoà" and "hòa" are both in use, so a syllable's tone is moved to its end. */
function withToneLast(text: string): string {
  return text.normalize("NFD").replace(/[\p{L}\p{M}]+/gu, (syllable) => {
    return syllable.replace(VIETNAMESE_TONES, "") + (syllable.match(VIETNAMESE_TONES) ?? []).join("");
  });
}

/** The words of a text, without the case, width, punctuation and invisible marks that never matter. */
function wordsOf(text: string, { tag, base, same }: Language): string[] {
  const lower = text
    .replace(APOSTROPHES, "'")
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .toLocaleLowerCase(tag)
    .replace(/i\u0307/g, "i")
    .replaceAll("ς", "σ")
    .replace(STRESS, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const toned = base === "zh" ? withToneMarks(lower) : base === "vi" ? withToneLast(lower) : lower;
  return replaceLetters(toned.normalize("NFC"), same)
    .replace(/(?<=(?:^|[\s.])\p{L})\.(?=\p{L}(?:\.|$))/gu, "")
    .replace(/(?<=\d)[.,](?=\d)/g, "\0")
    .replace(/(?<![\p{L}\p{M}])'|[^\P{P}'#%&]|[~¨|]/gu, " ")
    .replaceAll("\0", ".")
    .split(/\s+|(?<=')/)
    .filter(Boolean);
}

/** Whether the typed text is the expected one, given what may be typed for a letter. */
function spells(typed: string, expected: string, { standIns = {} }: Language): boolean {
  let at = 0;
  for (const letter of expected) {
    const found = [letter, standIns[letter]].find((it) => it && typed.startsWith(it, at));
    if (!found) return false;
    at += found.length;
  }
  return at === typed.length;
}

/** Arabic vowels may be left out, but where both texts give one they must agree. */
function vowelsClash(typed: string, expected: string): boolean {
  const vowels = (text: string): string[] =>
    (text.match(/\P{M}\p{M}*/gu) ?? []).map((letter) => letter.match(ARABIC_VOWELS)?.join("") ?? "");
  const wanted = vowels(expected);
  return vowels(typed).some((vowel, at) => vowel && wanted[at] && vowel !== wanted[at]);
}

function compareWords(typedWords: string[], expectedWords: string[], language: Language): Result {
  const gap = language.base === "zh" || UNSPACED.test(expectedWords.join("")) ? "" : " ";
  const [typedInFull, expectedInFull] = [typedWords.join(gap), expectedWords.join(gap)];
  const [typed, expected] = [typedInFull.replace(VOWEL_MARKS, ""), expectedInFull.replace(VOWEL_MARKS, "")];
  if (spells(typed, expected, language)) return vowelsClash(typedInFull, expectedInFull) ? "almost" : "right";

  const rough = (text: string): string => roughly(text, language).replaceAll("' ", "");
  const [given, wanted] = [rough(typed), rough(expected)];
  const wantedByStandIns = rough(replaceLetters(expected, language.standIns));
  const joined = (text: string): string => text.replace(/(?<!\d)[ ']|[ '](?!\d)/g, "");
  if ([wanted, wantedByStandIns].some((it) => joined(it) === joined(given))) return "almost";

  const words = given.split(" ");
  const hasOneTypo = (text: string): boolean => {
    const all = text.split(" ");
    const differing = all.flatMap((word, at) => (word === words[at] ? [] : [isTypo(words[at] ?? "", word)]));
    return all.length === words.length && differing.length === 1 && differing.every(Boolean);
  };
  return hasOneTypo(wanted) || hasOneTypo(wantedByStandIns) ? "almost" : "wrong";
}

/** Splits off a leading article. A single word is never taken for one. */
function splitArticle(words: string[], { articles, joinedArticle }: Language): [string, string[]] {
  const [first = "", ...rest] = words;
  // In the French partitive, as in "de l'eau", the article is the second word.
  if (first === "de" && articles.includes("du") && rest.length > 1 && /^(la|l')$/.test(rest[0] ?? "")) {
    return [rest[0] ?? "", rest.slice(1)];
  }
  const isArticle = articles.some((article) => article.replaceAll("ς", "σ").replace(/^'/, "") === first);
  if (isArticle && rest.length > 0) return [first, rest];
  const joined = joinedArticle?.exec(first)?.[0] ?? "";
  return [joined.replace(VOWEL_MARKS, ""), [first.slice(joined.length), ...rest]];
}

function best(results: Result[]): Result {
  return RESULTS.find((result) => results.includes(result)) ?? "wrong";
}

function atBestAlmost(result: Result): Result {
  return result === "right" ? "almost" : result;
}

function compare(typed: string, variant: string, language: Language): Result {
  // Greek capitals carry no accents.
  const isCapitals = language.base === "el" && typed === typed.toUpperCase();
  const read = (text: string): string[] =>
    wordsOf(text, language).map((word) => (isCapitals ? roughly(word, language) : word));
  const [given, wanted] = [read(typed), read(variant)];
  if (given.length === 0 || wanted.length === 0) {
    return typed.trim() && typed.trim() === variant.trim() ? "right" : "wrong";
  }
  const [givenArticle, givenRest] = splitArticle(given, language);
  const [article, rest] = splitArticle(wanted, language);
  const articlesAgree =
    !givenArticle ||
    !article ||
    givenArticle === article ||
    language.sameArticles?.some((same) => same.includes(article) && same.includes(givenArticle));
  const noun = compareWords(givenRest, rest, language);
  const plain = (words: string[]): string[] => words.filter((word) => !language.particles.includes(word));
  return best([
    compareWords(given, wanted, language),
    articlesAgree ? noun : atBestAlmost(noun),
    plain(rest).length > 0 ? atBestAlmost(compareWords(plain(givenRest), plain(rest), language)) : "wrong",
  ]);
}

// Reading an entry's notation is the slowest step, and a whole class answers the same entry.
const parserFor = remembered(
  (language: string) => remembered((term: string) => parseTerm(term, language), REMEMBERED_TERMS),
  REMEMBERED_LANGUAGES,
);

/** The answers that an entry such as "to begin/start" stands for, the headword first. */
export function answersIn(expected: string, language: string): string[] {
  return [...parserFor(language)(expected).forms];
}

function acceptedFor(expected: string, language: string): string[] {
  const { headword, forms, notes, reading } = parserFor(language)(expected);
  // Few children can type Chinese characters, so their reading will do.
  if (UNSPACED.test(headword)) return reading ? [...forms, reading] : forms;
  // Words in brackets may belong to the term, as in "la gare (routière)", but are no answer by themselves.
  const added = notes.filter((note) => /^\p{L}{3}[^.]*$/u.test(note) && expected.includes(`(${note})`));
  return [...forms, ...added.slice(0, 2).flatMap((note) => forms.map((form) => `${form} ${note}`))];
}

/**
 * Marks a typed answer. "almost" is the right word with a slip: an accent, the article, or a letter in a word
 * long enough to be told from its neighbours. `docs/reference.md` lists the rules.
 */
export function checkAnswer(typed: string, expected: string, language: string): Result {
  const rules = languageOf(language);
  // Whoever copies the entry with all its notation is right, but a slip in the notation is no near miss.
  const copied = (text: string): string =>
    text
      .toLocaleLowerCase(rules.tag)
      .replace(/\s*([^\p{L}\s])\s*/gu, "$1")
      .trim();
  if (copied(typed) && copied(typed) === copied(expected)) return "right";
  const accepted = acceptedFor(expected.replace(INVISIBLE, ""), language);
  const compareInFull = (text: string, form: string): Result[] => {
    const [given, wanted] = [writtenOut(text, rules.base), writtenOut(form, rules.base)];
    return given === text && wanted === form ? [] : [compare(given, wanted, rules)];
  };
  const check = (text: string): Result =>
    best(accepted.flatMap((form) => [compare(text, form, rules), ...compareInFull(text, form)]));
  // If several answers are typed, the worst counts, so that listing guesses does not pass.
  const guesses = typed.split(/[,;/、，،]/).filter((guess) => guess.trim());
  const listed = guesses.length > 1 ? guesses.map(check) : [];
  const worst = [...RESULTS].reverse().find((result) => listed.includes(result));
  return best([check(typed), worst ?? "wrong"]);
}
