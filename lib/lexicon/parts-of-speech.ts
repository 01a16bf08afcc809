import { withoutArticle } from "@/lib/text/articles";
import { parseTerm } from "@/lib/text/notation/parse-term";
import { partOfSpeechOf, type PartOfSpeech } from "@/lib/text/part-of-speech";
import { matchList, type ListLanguages } from "./matching/match-list";
import type { ListedWord } from "./matching/match-word";

/** The words that stand before an infinitive, which `withoutArticle` also takes off. */
const INFINITIVE_MARKS: Partial<Record<string, string>> = {
  en: "to",
  sv: "att",
  da: "at",
  nb: "å",
  nn: "å",
  no: "å",
  ro: "a",
};
/** More words than this after an article make a sentence: "the sun is shining". */
const LONGEST_NOUN = 3;

function byForm(text: string, language: string): PartOfSpeech | undefined {
  const { headword, partOfSpeech } = parseTerm(text, language);
  const bare = withoutArticle(headword, language);
  if (partOfSpeech || bare === headword || /[.!?]$/.test(bare)) return partOfSpeech;
  const mark = INFINITIVE_MARKS[language.split("-")[0] ?? ""];
  if (mark && headword.toLowerCase().startsWith(`${mark} `)) return /^the /i.test(bare) ? undefined : "verb";
  return bare.split(" ").length <= LONGEST_NOUN ? "noun" : undefined;
}

/**
 * Each word's part of speech: from its label, else from an article or "to" before the term or the translation, else
 * from the lexicon. It is undefined where none of these tells.
 */
export function partsOfSpeechOf(
  words: readonly ListedWord[],
  languages: ListLanguages,
): (PartOfSpeech | undefined)[] {
  const evident = words.map(
    ({ term, translation, partOfSpeech = "" }) =>
      partOfSpeechOf(partOfSpeech) ??
      byForm(term, languages.language) ??
      byForm(translation, languages.translationLanguage),
  );
  if (evident.every(Boolean)) return evident;
  return matchList(words, languages).map(({ concept }, index) => evident[index] ?? concept?.partOfSpeech);
}
