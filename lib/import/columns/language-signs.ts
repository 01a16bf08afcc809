import { canonicalLanguage } from "@/lib/text/language";
import { bestOf, shareOf } from "../tally";
import { baseLanguage } from "./language-names";

const SCRIPTS: Record<string, RegExp> = {
  Jpan: /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u,
  Hans: /\p{sc=Han}/u,
  Hant: /\p{sc=Han}/u,
  Kore: /\p{sc=Hang}/u,
};

/** Small words and spellings that give a language away, even in a list of single words. */
const SIGNS: Record<string, RegExp> = {
  en: /^(?:to|the|an?|i|you|what|how|good|my|it) | (?:the|of|is|you|and) |(?:ing|ght|ly|ness|ow|[aeo]y)$|^(?:wh|sh|th)|ee|oo/i,
  de: /^(?:der|die|das|eine?|sich|ich|wie|guten?) | (?:ist|und|der|die) |[äöüß]|sch(?!ool)|(?:ung|keit|heit)$/i,
  es: /^(?:el|la|los|las|una?|yo|buen[oa]s) | (?:el|del|y) |[ñ¿¡áíóú]|(?:dad|ero|illa|arse)$/i,
  fr: /^(?:le|la|les|une?|je|du) |^[lsjdc]['’]| (?:est|et|du) |[èêçœâîôû]|é(?!s$)|(?:eau|eux|oir|eur)/i,
  it: /^(?:il|lo|gli|uno|una) |^la \S+a$|^l['’]|(?:zione|[àìòù])$|(?:cch|gli|zz|tt[aoie]$)/i,
  pt: /^(?:o|os|as|uma?) |[ãõ]|ç[aã]|(?:nh|lh)[ao]/i,
  nl: /^(?:de|het|een) |ij|aa|uu/i,
  pl: /[ąćęłńśźż]|cz|sz|rz/i,
  tr: /[ğışİ]|m[ae]k$/,
  uk: /[іїєґ]/i,
  ru: /[ыэъё]|ть$/i,
};

/** Scripts that, in a classroom, nearly always mean one language. */
const BY_SCRIPT: [language: string, script: RegExp][] = [
  ["ja", /[\p{sc=Hira}\p{sc=Kana}]/u],
  ["zh", /\p{sc=Han}/u],
  ["ko", /\p{sc=Hang}/u],
  ["uk", /[іїєґ]/i],
  ["ru", /\p{sc=Cyrl}/u],
  ["el", /\p{sc=Grek}/u],
  ["he", /\p{sc=Hebr}/u],
  ["fa", /[پچژگکی]/],
  ["ar", /\p{sc=Arab}/u],
  ["hi", /\p{sc=Deva}/u],
  ["th", /\p{sc=Thai}/u],
];

function scriptOf(language: string): RegExp | undefined {
  const tag = canonicalLanguage(language);
  const script = tag && new Intl.Locale(tag).maximize().script;
  if (!script) return undefined;
  try {
    return SCRIPTS[script] ?? new RegExp(`\\p{sc=${script}}`, "u");
  } catch {
    // A tag can name a script that Unicode does not have.
    return undefined;
  }
}

/** How much the cells look like the language: up to 2 for its script, and up to 1 for its signs. */
export function likeness(cells: readonly string[], language: string): number {
  const script = scriptOf(language);
  const signs = SIGNS[baseLanguage(language)];
  const inScript = script ? shareOf(cells, (cell) => script.test(cell)) : 0;
  // A sign in one word proves little.
  const weight = Math.min(1, cells.length / 3);
  return 2 * inScript + (signs ? weight * shareOf(cells, (cell) => signs.test(cell)) : 0);
}

/**
 * The language that the cells are clearly in, or "". A wrong guess does little harm: the teacher sees it in a form.
 */
export function guessLanguage(cells: readonly string[]): string {
  const share = (pattern: RegExp): number => shareOf(cells, (cell) => pattern.test(cell));
  if (share(/\p{sc=Latn}/u) < 0.5) return BY_SCRIPT.find(([, script]) => share(script) >= 0.1)?.[0] ?? "";
  const scores = Object.entries(SIGNS).map(([language, signs]) => ({ language, score: share(signs) }));
  const best = bestOf(scores, ({ score }) => score);
  if (!best || best.score < 0.15 || best.score * cells.length < 1.9) return "";
  return scores.every((other) => other === best || other.score < 0.8 * best.score) ? best.language : "";
}
