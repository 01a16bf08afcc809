// The lexicon's wordings as a text has them: word by word, with their accents, and without articles.
import { remembered } from "@/lib/remembered";
import { withoutArticle } from "@/lib/text/articles";
import { wordSpans } from "@/lib/text/prose/spans";
import type { Concept } from "../concept";
import type { LexiconLanguage } from "../languages";
import { concepts, wordingsIn } from "../lexicon";

export interface Spelling {
  concept: Concept;
  /** The dictionary form, with its article. */
  term: string;
  kind: "term" | "form" | "synonym";
  /** The dictionary form has a reflexive pronoun, which a text puts elsewhere. */
  isReflexive: boolean;
}

const REFLEXIVES: Partial<Record<LexiconLanguage, [RegExp, string]>> = {
  fr: [/^s(?:e |['’])/, ""],
  de: [/^sich /, ""],
  es: [/(?<=^\S+r)se(?= |$)/, ""],
  it: [/(?<=^\S+r)si(?= |$)/, "e"],
  pt: [/-se(?= |$)/, ""],
  pl: [/ się$/, ""],
};

export function isUnspaced(language: LexiconLanguage): boolean {
  return language === "zh" || language === "ja";
}

/** A word in small letters, and without the marks that a writer may leave out. */
export function keyOf(word: string, language: LexiconLanguage): string {
  return (language === "tr" ? word.toLocaleLowerCase("tr") : word.toLowerCase())
    .replace(/[\u064b-\u065f\u0670]|\u0640|\u200c|\u0301/g, "")
    .replaceAll("’", "'")
    .replaceAll("ё", "е");
}

/** The keys of a term's words, with spaces between them. */
export function phraseKey(term: string, language: LexiconLanguage): string {
  if (isUnspaced(language)) return keyOf(term.replace(/[\p{P}\s]/gu, ""), language);
  return wordSpans(term, language)
    .map((span) => keyOf(term.slice(...span), language))
    .join(" ");
}

export function withoutReflexive(verb: string, language: LexiconLanguage): string {
  const rule = REFLEXIVES[language];
  return rule ? verb.replace(...rule) : verb;
}

interface Spellings {
  byKey: Map<string, Spelling[]>;
  /** The keys with which a longer one starts, so that a search can stop early. */
  starts: Set<string>;
}

export const spellingsIn = remembered((language: LexiconLanguage): Spellings => {
  const byKey = new Map<string, Spelling[]>();
  for (const [id, wording] of wordingsIn(language)) {
    const concept = concepts().get(id);
    if (!concept) continue;
    const add = (written: string, term: string, kind: Spelling["kind"]): void => {
      const bare = concept.partOfSpeech === "phrase" ? written : withoutArticle(written, language);
      const plain = concept.partOfSpeech === "verb" ? withoutReflexive(bare, language) : bare;
      const key = phraseKey(plain, language);
      byKey.set(key, [...(byKey.get(key) ?? []), { concept, term, kind, isReflexive: plain !== bare }]);
    };
    add(wording.term, wording.term, "term");
    for (const form of wording.forms) add(form, wording.term, "form");
    for (const synonym of wording.synonyms) add(synonym, synonym, "synonym");
  }
  const between = isUnspaced(language) ? "" : " ";
  const starts = [...byKey.keys()].flatMap((key) => {
    const parts = key.split(between);
    return parts.slice(1).map((_, at) => parts.slice(0, at + 1).join(between));
  });
  return { byKey, starts: new Set(starts) };
});
