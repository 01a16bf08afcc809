import { grammarOf, isSmallWord } from "@/lib/text/grammar";
import type { ListLanguages } from "../sheet";
import { isEverydayEnglish } from "./english-words";

/** Spellings that are typical of a language, and spellings that it does not have. They are model-written. */
const SPELLING: Partial<Record<string, [typical: RegExp, foreign: RegExp]>> = {
  en: [
    /(?:ing|ght|ly|ness|ful|less|ship|ow|y|ed|ck)$|^(?:wh|sh|th|kn|wr)|ee|oo|ea(?!u)|oa|tch/,
    /[^\p{ASCII}’]|^sch(?!o|e[dm])|[iu]$|zz?[aeio]$/u,
  ],
  de: [
    /[äöüß]|sch|tz|pf|^z|^ge|ei|(?:ung|keit|heit|lich|ig|en|ln|rn)$/,
    /[éèêàçñíóúáãõ]|^(?:c[^h]|wh|sh|th[^e])|y$|ea|ght/,
  ],
  fr: [
    /[éèêàçœâîôûù]|^[ldjsc]['’]|eau|eu|oi|ou[^nst]|ill|(?:que|ir|ier|ette|elle|aire|ais|re)$/,
    /[wkñäöüßáíóú]|sh|ght|ee|oo|ing$|y$/,
  ],
  es: [
    /[ñáéíóú¿¡]|(?:[ao]s?|[aei]r(?:se)?|dad|z)$|ue|rr/,
    /[wkèêàçäößãõ]|sh|th|ph|([^lrcne\P{L}])\1|^s[^aeiouáéíóú]|[bcfghmpt]$|[^aeiouáéíóú][sy]$/u,
  ],
  it: [/[àèìòù]|(?:[aio]|[aei]re|one)$|zz|cch|gli/, /[wkyjxñäöüßç]|sh|th|[bcdfghmpst]$/],
  pt: [/[ãõçâêôáéíóú]|(?:[ao]s?|[aei]r)$|[nl]h/, /[wkyñäöüß]|sh|th|[bcdfghnpt]$/],
  nl: [/ij|aa|uu|oe|sch|en$/, /[äößñç]|^(?:wh|sh|th)/],
  pl: [/[ąćęłńóśźż]|[csr]z|(?:[ao]|[ie]k)$/, /[vqxäöüßéñ]|sh|th|ee|oo/],
  tr: [/[ğışçöü]|m[ae]k$/, /[wqxäßéñ]|sh|th|ee|oo/],
};

function fitOf(word: string, language: string): number {
  const grammar = grammarOf(language);
  if (isSmallWord(word.replace(/(?<=^\p{L}['’]).*/u, ""), grammar)) return 3;
  if (grammar.base === "en" && isEverydayEnglish(word)) return 2.5;
  const [typical, foreign] = SPELLING[grammar.base] ?? [];
  return foreign?.test(word) ? -1.5 : typical?.test(word) ? 1 : 0;
}

/** Above zero if a word looks like the language being learnt, and below zero if like that of the translations. */
export function leanOfWord(written: string, { language, translationLanguage }: ListLanguages): number {
  const word = written.toLowerCase().replace(/^\P{L}+|[^\p{L}'’]+$/gu, "");
  return word ? fitOf(word, language) - fitOf(word, translationLanguage) : 0;
}

export function leanOfText(text: string, languages: ListLanguages): number {
  return text
    .slice(0, 200)
    .split(/\s+/)
    .reduce((sum, word) => sum + leanOfWord(word, languages), 0);
}

/** Whether a list has two languages that can be told apart. */
export function isBilingual({ language, translationLanguage }: ListLanguages): boolean {
  const [learnt, spoken] = [grammarOf(language).base, grammarOf(translationLanguage).base];
  return learnt !== "" && spoken !== "" && learnt !== spoken;
}
