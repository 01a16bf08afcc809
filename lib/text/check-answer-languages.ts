/** What a language lets a writer vary. All of it applies to lower-case, composed text. The lists are model-written. */
export interface Spelling {
  /** An article may be left out or added, but a wrong one is a mistake. An elided one ends in an apostrophe. */
  articles?: string[];
  /** Articles that say nothing about the noun, and so may stand for each other. */
  sameArticles?: string[][];
  /** An article that is written onto the word. */
  joinedArticle?: RegExp;
  /** A particle is part of the word, like the "sich" of "sich freuen", so leaving it out is only almost right. */
  particles?: string[];
  /** What a dictionary writes for "something" and "somebody". */
  placeholders?: string[];
  /** What may follow a slash to give another form: "amigo/a". */
  endings?: string[];
  /** What may be typed for a letter, but not the other way round. */
  standIns?: Record<string, string>;
  /** Letters that count as the same wherever they stand. */
  same?: Record<string, string>;
  /** Letters whose mix-up is a slip, as a missing accent is. */
  near?: Record<string, string>;
}

const list = (words: string): string[] => words.split(" ");

const NORDIC = { å: "aa", æ: "ae", ø: "oe" };
const NORWEGIAN = { articles: list("en ei et å"), particles: ["seg"], standIns: NORDIC };
const ARABIC_NEAR = { أ: "ا", إ: "ا", آ: "ا", ٱ: "ا", ؤ: "ء", ئ: "ء", ة: "ه", ى: "ي" };
/** Arabic and Persian keyboards give different characters for these letters. */
const PERSIAN = { same: { ي: "ی", ى: "ی", ك: "ک" }, near: ARABIC_NEAR };

export const SPELLINGS: Partial<Record<string, Spelling>> = {
  en: {
    articles: list("the a an to"),
    sameArticles: [list("the a"), list("the an")],
    placeholders: list("sb sth smb smth s.o s.th sb's"),
  },
  de: {
    articles: list("der die das den dem des ein eine einen"),
    particles: ["sich"],
    placeholders: list("etw jdn jdm jds jmd jmdn jmdm"),
    endings: list("in innen e r s er es en n"),
    standIns: { ä: "ae", ö: "oe", ü: "ue", ß: "ss" },
  },
  es: { articles: list("el la los las un una unos unas"), endings: list("a as s es ra sa") },
  fr: {
    articles: list("le la les l' un une des du"),
    particles: list("se s'"),
    placeholders: list("qn qc qqn qqch qch"),
    endings: list("e es s x ne le te se ve ère euse rice"),
    same: { œ: "oe", æ: "ae" },
  },
  it: {
    articles: list("il lo la i gli le l' un uno una un'"),
    placeholders: list("qn qc qcn qcs"),
    endings: list("a e i"),
  },
  pt: { articles: list("o a os as um uma uns umas"), endings: list("a as s es") },
  ca: { articles: list("el la els les l' un una"), endings: list("a es") },
  nl: { articles: list("de het een 't"), particles: ["zich"] },
  sv: { articles: list("en ett att"), particles: ["sig"] },
  da: { articles: list("en et at"), particles: ["sig"], standIns: NORDIC },
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  ro: { articles: list("un o a"), same: { ş: "ș", ţ: "ț" } },
  hu: { articles: list("a az egy") },
  pl: { particles: ["się"] },
  cs: { particles: list("se si") },
  el: { articles: list("ο η το οι τα ένας μια μία ένα") },
  eo: { articles: ["la"], standIns: { ĉ: "cx", ĝ: "gx", ĥ: "hx", ĵ: "jx", ŝ: "sx", ŭ: "ux" } },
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

/** After a comma these words continue the phrase, so "no, thank you" is not two answers. */
export const COURTESIES =
  /^(please|thanks|thank you|por favor|gracias|merci|s.il (te|vous) plaît|bitte|danke|grazie|per favore|obrigad[oa]|спасибо|пожалуйста)$/iu;
