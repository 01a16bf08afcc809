import { COURTESIES, type Spelling } from "./check-answer-languages";

const NOTE = /[(（[【][^()（）[\]【】]*[)）\]】]/u;
/** Gender and number as a dictionary marks them. */
const GRAMMAR = /^(n?[mfn]|pl|sg|[mfn]\.? ?pl|adj|adv|м|ж|ср|мн)\.?$/iu;
const TRAILING_GRAMMAR = /\s(n?[mfn]|pl|sg|adj|adv|м|ж|ср|мн)\.$/iu;
/** A plural or another ending: "-n", "¨-er", "-Ä". */
const ENDING = /^[-–~¨"]/u;
/** A slash between digits, as in "1/2", does not separate answers. */
const SLASH = /(?<!\d)[/／|]|[/／|](?!\d)/u;
const COMMA = /(?<!\d)[,，،、]|[,，،、](?!\d)/u;
const SENTENCE_END = /[.!?。！？؟]$/u;
const LONGEST_LISTED_WORDS = 3;
/** The variants are limited, so that a term with many brackets and slashes cannot freeze the page. */
const MOST_VARIANTS = 64;

const trimmed = (parts: string[]): string[] => parts.map((part) => part.trim()).filter(Boolean);
const wordsOf = (text: string): string[] => trimmed(text.split(/\s+/));
const isArticle = (text: string, { articles = [] }: Spelling): boolean =>
  articles.includes(text.toLowerCase().replace("’", "'"));

/** "(to) run" is "run" and "to run". */
function withAndWithoutNotes(text: string): string[] {
  const note = NOTE.exec(text);
  if (!note) return [text];
  const before = text.slice(0, note.index);
  const inner = note[0].slice(1, -1).replace(/^-/, "");
  return withAndWithoutNotes(text.slice(note.index + note[0].length))
    .flatMap((after) => [before + after, before + inner + after])
    .slice(0, MOST_VARIANTS);
}

/** "amigo" and "a" make "amiga"; "Lehrer" and "in" make "Lehrerin". */
function withEnding(word: string, ending: string): string {
  const bare = ending.replace(/^[-–~]/, "");
  return /^[aei]/.test(bare) ? word.replace(/os?$/, "") + bare : word + bare;
}

function atCommas(text: string, spelling: Spelling): string[] {
  const [first = "", ...rest] = trimmed(text.split(COMMA));
  const isSentence =
    (SENTENCE_END.test(text) && !SENTENCE_END.test(first) && !GRAMMAR.test(rest.at(-1) ?? "")) ||
    rest.some((part) => COURTESIES.test(part)) ||
    [first, ...rest].some((part) => wordsOf(part).length > LONGEST_LISTED_WORDS && !/^to /.test(part));
  if (isSentence && !rest.some((part) => ENDING.test(part))) return [text];
  const article = rest.find((part) => isArticle(part, spelling));
  const others = rest.flatMap((part) => {
    if (/^-as?$/.test(part)) return [withEnding(first, part)];
    const isEnding = ENDING.test(part) || /^[äöü]$/i.test(part) || spelling.endings?.includes(part);
    return isEnding || part === article || GRAMMAR.test(part) ? [] : [part];
  });
  // "Hund, der" is how a word list sorts "der Hund".
  return [article ? `${article} ${first}` : first, ...others];
}

/** A slash separates whole phrases ("sofa/easy chair") or single words ("play football/tennis"). */
function atSlashes(text: string, spelling: Spelling): string[] {
  const parts = trimmed(text.split(SLASH));
  if (parts.length < 2) return [text];
  const isEnding = (part: string): boolean => ENDING.test(part) || Boolean(spelling.endings?.includes(part));
  // A slash beside a single letter, as in "km/h", is part of the word.
  if (parts.some((part) => /^[a-z]$/.test(part) && !isEnding(part) && !isArticle(part, spelling)))
    return [text];
  const choices = wordsOf(text.replace(/\s*[/／|]\s*/g, "/")).map((word) => {
    const [first = "", ...rest] = trimmed(word.split(SLASH));
    const isWord = (part: string): boolean => !isEnding(part) || isArticle(first, spelling);
    return [first, ...rest.map((part) => (isWord(part) ? part : withEnding(first, part)))];
  });
  const byWord = choices.reduce<string[]>(
    (phrases, words) => phrases.flatMap((it) => words.map((word) => `${it} ${word}`)).slice(0, MOST_VARIANTS),
    [""],
  );
  const isPhrase = (part: string): boolean => !isEnding(wordsOf(part)[0] ?? "") && !isArticle(part, spelling);
  if (!parts.every(isPhrase)) return byWord;
  // In "der Arzt / die Ärztin" each side is whole.
  return parts.every((part) => wordsOf(part).length > 1) && /\s[/／|]\s/.test(text)
    ? parts
    : [...parts, ...byWord];
}

function withoutPlaceholders(text: string, { placeholders = [] }: Spelling): string[] {
  const isPlaceholder = (word: string): boolean =>
    word.split("/").every((part) => placeholders.includes(part.replace(/\.$/, "")));
  const kept = wordsOf(text).filter((word) => !isPlaceholder(word));
  return [
    kept.join(" "),
    text.replace(/\S+/g, (word) => (isPlaceholder(word) ? word.replace(/\/.*/, "") : word)),
  ];
}

/** Each answer that a word list's entry stands for, the plainest first and the entry as written last. */
export function variantsOf(entry: string, spelling: Spelling): string[] {
  const variants = withAndWithoutNotes(entry)
    .flatMap((text) => trimmed(text.split(/[;；؛]/)))
    .flatMap((text) => atCommas(text, spelling))
    .flatMap((text) => withoutPlaceholders(text.replace(TRAILING_GRAMMAR, ""), spelling))
    .flatMap((text) => atSlashes(text, spelling));
  // Text in brackets is not an answer by itself: "lake" is wrong for "bank (river, lake)".
  const outside = entry.replace(new RegExp(NOTE, "gu"), " ");
  const notes = (entry.match(new RegExp(NOTE, "gu")) ?? []).join(" ");
  const isOnlyNote = (text: string): boolean => notes.includes(text) && !outside.includes(text);
  const answers = variants.map((text) => wordsOf(text).join(" ")).filter((text) => text && !isOnlyNote(text));
  return [...new Set([...answers.slice(0, MOST_VARIANTS), entry])];
}

/** The answers that someone has typed side by side: "begin, start". */
export function listedIn(typed: string): string[] {
  return trimmed(typed.split(/[,;/、，،]/));
}
