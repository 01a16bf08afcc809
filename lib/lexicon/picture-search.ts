import { remembered } from "@/lib/remembered";
import { parseTerm } from "@/lib/text/notation/parse-term";
import { searchKey } from "@/lib/text/search";
import type { Concept } from "./concept";
import { LEXICON_LANGUAGES, lexiconLanguageOf, type LexiconLanguage } from "./languages";
import { concepts, wordingsIn } from "./lexicon";
import { allSenses } from "./matching/senses";

export interface FoundPicture {
  emoji: string;
  /** What it shows, in the teacher's language. */
  name: string;
}

const MOST_PICTURES = 36;
/** Shorter words of a phrase are articles and prepositions, which have no picture. */
const SHORTEST_PART = 4;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** The words of a text with a space before each, so that a search can ask for the start of one. */
function spacedKey(text: string): string {
  return ` ${searchKey(text)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()}`;
}

const picturedIn = remembered((language: LexiconLanguage) =>
  [...wordingsIn(language)].flatMap(([id, { term, synonyms }]) => {
    const concept = concepts().get(id);
    return concept?.emoji ? { concept, key: spacedKey([term, ...synonyms].join(" ")) } : [];
  }),
);

function meanings(text: string, language: LexiconLanguage): Concept[] {
  const senses = allSenses([text, ...parseTerm(text, language).forms], language);
  return [...senses].sort(([, a], [, b]) => a - b).map(([concept]) => concept);
}

function beginningWith(text: string, language: LexiconLanguage): Concept[] {
  const wanted = UNSPACED.test(text) ? spacedKey(text).trim() : spacedKey(text);
  if (!wanted.trim()) return [];
  return picturedIn(language).flatMap(({ concept, key }) => (key.includes(wanted) ? concept : []));
}

function relatedTo(found: Concept[]): Concept[] {
  return found.flatMap(({ related }) => related.flatMap((id) => concepts().get(id) ?? []));
}

/**
 * Finds pictures for texts in any of the lexicon's languages, the likeliest first. A spelling may be a word of several
 * languages, so the set's languages and the teacher's are tried before the others.
 */
export function searchPictures(texts: string[], setLanguages: string[], locale: string): FoundPicture[] {
  const own = [...new Set([...setLanguages, locale].flatMap((tag) => lexiconLanguageOf(tag) ?? []))];
  const others = LEXICON_LANGUAGES.filter((language) => !own.includes(language));
  const search = (find: typeof meanings, languages: LexiconLanguage[], wanted = texts): Concept[] =>
    languages.flatMap((language) => wanted.flatMap((text) => find(text, language)));
  const parts = texts.flatMap((text) => text.split(/[\s'’-]+/)).filter((it) => it.length >= SHORTEST_PART);
  const near = search(meanings, own);
  const exact = near.length > 0 ? near : search(meanings, others);
  const found = [
    ...exact,
    ...search(meanings, own, parts),
    ...search(beginningWith, own),
    ...relatedTo(exact),
    ...search(meanings, others),
    ...(exact.length > 0 ? [] : search(beginningWith, others)),
  ];

  const names = wordingsIn(lexiconLanguageOf(locale) ?? "en");
  const pictures = new Map<string, FoundPicture>();
  for (const { id, emoji } of found) {
    const name = (names.get(id) ?? wordingsIn("en").get(id))?.term ?? "";
    if (emoji && !pictures.has(emoji)) pictures.set(emoji, { emoji, name });
  }
  return [...pictures.values()].slice(0, MOST_PICTURES);
}
