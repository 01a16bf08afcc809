/** What a language lets a writer vary. All of it applies to lower-case, composed text. The lists are model-written. */
export interface Spelling {
  /** Articles that say nothing about the noun, and so may stand for each other. */
  sameArticles?: string[][];
  /** An article that is written onto the word. */
  joinedArticle?: RegExp;
  /** What may be typed for a letter, but not the other way round. */
  standIns?: Record<string, string>;
  /** Letters that count as the same wherever they stand. */
  same?: Record<string, string>;
  /** Letters whose mix-up is a slip, as a missing accent is. */
  near?: Record<string, string>;
}

const list = (words: string): string[] => words.split(" ");

const NORDIC = { å: "aa", æ: "ae", ø: "oe" };
const NORWEGIAN = { standIns: NORDIC };
const ARABIC_NEAR = { أ: "ا", إ: "ا", آ: "ا", ٱ: "ا", ؤ: "ء", ئ: "ء", ة: "ه", ى: "ي" };
/** Arabic and Persian keyboards give different characters for these letters. */
const PERSIAN = { same: { ي: "ی", ى: "ی", ك: "ک" }, near: ARABIC_NEAR };

export const SPELLINGS: Partial<Record<string, Spelling>> = {
  en: {
    sameArticles: [list("the a"), list("the an")],
  },
  de: {
    standIns: { ä: "ae", ö: "oe", ü: "ue", ß: "ss" },
  },
  fr: {
    same: { œ: "oe", æ: "ae" },
  },
  da: { standIns: NORDIC },
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  ro: { same: { ş: "ș", ţ: "ț" } },
  eo: { standIns: { ĉ: "cx", ĝ: "gx", ĥ: "hx", ĵ: "jx", ŝ: "sx", ŭ: "ux" } },
  // Books mark the long vowels of Latin as an aid, and no one is asked to write them.
  la: {
    standIns: { ā: "a", ē: "e", ī: "i", ō: "o", ū: "u", ȳ: "y", ă: "a", ĕ: "e", ĭ: "i", ŏ: "o", ŭ: "u" },
  },
  ru: { standIns: { ё: "е" } },
  uk: { near: { ґ: "г" } },
  ar: {
    joinedArticle: /^[اٱ]\p{M}*ل\p{M}*(?=\p{L}\p{M}*\p{L})/u,
    same: { ی: "ي", ک: "ك" },
    near: ARABIC_NEAR,
  },
  fa: PERSIAN,
  ur: PERSIAN,
  he: { near: { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" } },
  hi: { near: { "\u0901": "\u0902", "\u093c": "" } },
};
