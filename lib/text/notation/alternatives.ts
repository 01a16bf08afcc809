import { withoutArticle } from "../articles";
import { isAmong, isSmallWord, type Grammar } from "../grammar";
import { FORM_LABEL } from "./brackets";
import { isAbbreviation, isPlaceholder } from "./grammar-notes";

/** A slash between digits, as in "1/2", does not separate answers. */
const SLASH = /(?<!\d)[/／|｜]|[/／|｜](?!\d)/u;
const COMMA = /(?<!\d)[,，،、]|[,，،、](?!\d)/u;
const SENTENCE_END = /[.!?。！？؟]$/u;
/** An ending that is left over once those that make a word have been read. */
const ENDING = /^[-–¨"]/u;
/** After a comma these words continue the phrase, so "no, thank you" is not two answers. */
const COURTESIES =
  /^(?:please|thanks|thank you|sir|por favor|gracias|señora?|merci|monsieur|madame|s.il (?:te|vous) plaît|bitte|danke|grazie|per favore|obrigad[oa]|спасибо|пожалуйста)$/iu;
const YES_OR_NO = /^(?:yes|no|oui|non|sí|sì|ja|nein|sim|não|да|нет|tak|nie)$/iu;
const SENSE_NUMBER = /(?:^|[,;]? )\(?[1-9][.)] ?(?=\p{L})| ?[①-⑨] ?/gu;
const LONGEST_LISTED_WORDS = 3;
/** The forms are limited, so that a term with many brackets and slashes cannot freeze the page. */
export const MOST_FORMS = 64;

const trimmed = (parts: string[]): string[] => parts.map((part) => part.trim()).filter(Boolean);
const wordsOf = (text: string): string[] => trimmed(text.split(/\s+/));

/** Splits at semicolons outside brackets, at numbered senses, and between whole terms that each have an article. */
export function sensesOf(text: string, { base }: Grammar): string[] {
  const isNumbered = /^(?:\(?1[.)]|①).*(?:2[.)]|②)/u.test(text);
  const senses = (isNumbered ? text.replace(SENSE_NUMBER, ";") : text).split(/[;；؛](?![^()（）]*[)）])/);
  const isWhole = (part: string): boolean => withoutArticle(part, base) !== part;
  return trimmed(senses).flatMap((sense) => {
    const parts = trimmed(sense.split(/\/(?![^()]*\))/));
    return parts.length > 1 && parts.every(isWhole) ? parts : [sense];
  });
}

export function atCommas(text: string, grammar: Grammar, notes: string[]): string[] {
  const [first = "", ...all] = trimmed(text.split(COMMA));
  if (all.length === 0) return [first];
  const isNote = (part: string): boolean => ENDING.test(part) || isAbbreviation(part);
  const isSentence =
    (SENTENCE_END.test(text) && !SENTENCE_END.test(first)) ||
    all.some((part) => COURTESIES.test(part) && !COURTESIES.test(first)) ||
    (YES_OR_NO.test(first) && all.length === 1 && all.some((part) => part.includes(" "))) ||
    [first, ...all].some((part) => wordsOf(part).length > LONGEST_LISTED_WORDS && !/^to /.test(part));
  if (isSentence && !all.some(isNote)) return [text];
  notes.push(...all.filter(isNote));
  const others = all.filter((part) => !isNote(part)).map((part) => part.replace(FORM_LABEL, ""));
  // A lone article is no answer, unless the list is one of articles.
  const isArticle = (part: string): boolean => isAmong(part, grammar.articles);
  return [first, ...others.filter((part) => !isArticle(part) || isSmallWord(first, grammar))];
}

/** "look after sb/sth" is "look after" and "look after sb". */
export function withoutPlaceholders(text: string, grammar: Grammar): string[] {
  const words = wordsOf(text);
  const kept = words.filter((word) => !isPlaceholder(word, grammar));
  if (kept.length === words.length || kept.length === 0) return [text];
  const named = (at: number): string =>
    words.map((word) => (isPlaceholder(word, grammar) ? (word.split("/").at(at) ?? "") : word)).join(" ");
  return [kept.join(" ").replace(/ \/(?= |$)/g, ""), named(0), named(-1)];
}

/** "писать/на-" gives the prefix of the other aspect. */
function withPrefixes([first = "", ...rest]: string[]): string[] {
  return [first, ...rest.map((part) => (/^\p{L}{1,4}-$/u.test(part) ? part.slice(0, -1) + first : part))];
}

/** A slash separates whole phrases ("sofa/easy chair") or single words ("play football/tennis"). */
export function atSlashes(text: string, grammar: Grammar): string[] {
  const parts = withPrefixes(trimmed(text.split(SLASH)));
  if (parts.length < 2) return [text];
  const isSmall = (word: string): boolean => isSmallWord(word, grammar);
  // A slash beside a single letter, as in "km/h", is part of the word.
  if (parts.some((part) => /^[a-z]$/.test(part) && !isSmall(part))) return [text];
  const openings = parts.map((part) => (part.includes(" ") ? part.split(" ")[0] : undefined));
  const areWhole =
    openings.every(Boolean) &&
    (/\s[/／|]\s/.test(text) || new Set(openings).size === 1 || parts.every((it) => SENTENCE_END.test(it)));
  if (areWhole) return parts;
  // In "faire du/de la", "de la" is one choice.
  const tight = text.replace(/\s*[/／|｜]\s*/g, "/").replace(/(?<=\/(?:de|à)) (?=l[a'’])/g, "\0");
  const choices = wordsOf(tight).map((word) =>
    withPrefixes(trimmed(word.replaceAll("\0", " ").split(SLASH))),
  );
  const byWord = choices.reduce<string[]>(
    (phrases, words) => phrases.flatMap((it) => words.map((word) => `${it} ${word}`)).slice(0, MOST_FORMS),
    [""],
  );
  // In "he/she is" and "look at/for" the slash can only be between two words.
  const isBetweenWords = choices.some(
    (words) => words.length > 1 && words.join(" ").split(" ").every(isSmall),
  );
  const isLinked = choices.some((words, at) => words.length > 1 && isSmall(choices[at + 1]?.[0] ?? ""));
  return isBetweenWords || (isLinked && !openings[0]) ? byWord : [...parts, ...byWord];
}
