import { remembered } from "@/lib/remembered";
import { parseTerm } from "@/lib/text/notation/parse-term";
import { LEXICON_LANGUAGES, type LexiconLanguage } from "../languages";
import { wordingsIn } from "../lexicon";
import { wordKey } from "./match-keys";

const SAMPLE = 100;
const FEWEST_KNOWN = 2;
/** Dutch shares some words with German and Catalan with Spanish, but not this many. */
const SHARE_KNOWN = 0.5;

const SCRIPTS: [RegExp, LexiconLanguage[]][] = [
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u, ["zh", "ja"]],
  [/\p{sc=Hangul}/u, ["ko"]],
  [/\p{sc=Cyrillic}/u, ["ru", "uk"]],
  [/\p{sc=Arabic}/u, ["ar", "fa"]],
];
const IN_LATIN_LETTERS = LEXICON_LANGUAGES.filter((it) => !SCRIPTS.some(([, others]) => others.includes(it)));

const keysIn = remembered(
  (language: LexiconLanguage) =>
    new Set(
      [...wordingsIn(language).values()]
        .flatMap(({ term, forms, synonyms, reading }) => [term, ...forms, ...synonyms, reading])
        .filter(Boolean)
        .map((form) => wordKey(form, language)),
    ),
);

function countKnown(texts: string[], language: LexiconLanguage): number {
  const keys = keysIn(language);
  const isKnown = (form: string): boolean => keys.has(wordKey(form, language));
  return texts.filter((text) => parseTerm(text, language).forms.some(isKnown)).length;
}

/** The language of a list's terms or of its translations. Undefined unless one language clearly knows most of them. */
export function recogniseLanguage(texts: readonly string[]): LexiconLanguage | undefined {
  const written = texts.filter((text) => /\p{L}/u.test(text));
  const step = Math.ceil(written.length / SAMPLE);
  const sample = written.filter((_, index) => index % step === 0);
  const isWrittenIn = (script: RegExp): boolean =>
    sample.filter((it) => script.test(it)).length > sample.length / 2;
  const possible = SCRIPTS.find(([script]) => isWrittenIn(script))?.[1] ?? IN_LATIN_LETTERS;
  const [first, second] = possible
    .map((language) => ({ language, known: countKnown(sample, language) }))
    .sort((a, b) => b.known - a.known);
  if (!first || first.known === second?.known) return undefined;
  return first.known >= Math.max(FEWEST_KNOWN, sample.length * SHARE_KNOWN) ? first.language : undefined;
}
