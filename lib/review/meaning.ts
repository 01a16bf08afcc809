import { withoutArticle } from "@/lib/text/articles";
import { parseTerm } from "@/lib/text/notation/parse-term";
import { gapIn } from "./gap";
import type { StudyWord } from "./study-word";

export interface Meaning {
  source: "own" | "home" | "translation" | "definition";
  text: string;
  /** Empty for a student's own translation, which may be in any language. */
  language: string;
}

export function baseLanguage(tag: string): string {
  return tag.split("-")[0] ?? "";
}

/** "taxi" only repeats "Taxi (n.)". Beside "le taxi" it does not, since the student has an article to learn. */
export function repeatsTerm(
  { term, language }: Pick<StudyWord, "term" | "language">,
  text: string,
  textLanguage: string,
): boolean {
  const isOneLanguage = baseLanguage(textLanguage) === baseLanguage(language);
  const letters = (written: string): string => written.toLowerCase().replace(/[\p{P}\s]/gu, "");
  const headword = (written: string, tag: string): string => {
    const parsed = parseTerm(written, tag);
    // In "bank (money)", the note is the meaning.
    const isExplained = written === text && !parsed.partOfSpeech && parsed.notes.some((it) => it.length > 3);
    const whole = isExplained || parsed.forms.length > 1 ? written : parsed.headword;
    return letters(isOneLanguage ? withoutArticle(whole, tag) : whole);
  };
  return letters(text) === letters(term) || headword(text, textLanguage) === headword(term, language);
}

/** Each text that says what a word means, the best for this student first. A definition has the word blanked out. */
export function meaningsOf(word: StudyWord): Meaning[] {
  const definition = word.definition && (gapIn(word.definition, word)?.text ?? word.definition);
  const all: Meaning[] = [
    { source: "own", text: word.own, language: "" },
    { source: "home", text: word.home?.meaning ?? "", language: word.home?.language ?? "" },
    { source: "translation", text: word.translation, language: word.translationLanguage },
    { source: "definition", text: /\p{L}/u.test(definition) ? definition : "", language: word.language },
  ];
  return all.filter(({ text, language }) => text && !repeatsTerm(word, text, language));
}

/** The text that stands for a word's meaning, or empty text if it has none. */
export function meaningOf(word: StudyWord): string {
  return meaningsOf(word)[0]?.text ?? "";
}
