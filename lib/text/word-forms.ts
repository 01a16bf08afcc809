/** What is needed to tell that two spellings are forms of one word. The lists are model-written. */
export interface WordForms {
  /** Articles and the like, which a term carries but which give nothing away. */
  small?: string[];
  /** The language's regular endings. If none are listed, any short ending is taken for an inflection. */
  endings?: string[];
  /** Articles and prepositions that are written onto the word. */
  prefix?: RegExp;
  /** Undoes what an ending does to the stem. */
  plainStems?: (stem: string, ending: string) => string[];
  /** The language joins words into compounds without a space. */
  compounds?: boolean;
  /** The shortest word that counts as given away when another word starts with it. */
  tellingLength?: number;
  /** Spaces part syllables, so half of a term is not a word, and no syllable is inflected. */
  spacedSyllables?: boolean;
}

const list = (words: string): string[] => words.split(" ");

/** "babies" is "baby", "running" is "run" and "dancing" is "dance". */
function englishStems(stem: string, ending: string): string[] {
  if (ending.startsWith("ie")) return [`${stem}y`];
  return ending.endsWith("s") ? [] : [stem.replace(/(.)\1$/, "$1"), `${stem}e`];
}

export const WORD_FORMS: Partial<Record<string, WordForms>> = {
  en: {
    small: list("a an the to be of in on at up for and my your sb sth"),
    endings: list("s es ed ing ies ied"),
    plainStems: englishStems,
  },
  de: {
    small: list("der die das den dem des ein eine einen sich zu und mit auf für aus etw jdn jdm ist"),
    endings: list("e en er ern es em s st t et te ten chen in"),
    plainStems: (stem) => [stem.replaceAll("ä", "a").replaceAll("ö", "o").replaceAll("ü", "u")],
    compounds: true,
  },
  es: {
    small: list("el la los las un una de del a al en y se por con"),
    endings: list("s es a as o os e ar er ir arse erse irse an en amos emos ando iendo ado ido ito ita"),
  },
  fr: {
    small: list("le la les l un une des de du d à au aux en et se s c est"),
    endings: list("s x e es er ir re ons ez ent é ée és ant it"),
  },
  it: {
    small: list("il lo la i gli le l un uno una di da a in e"),
    endings: list("a e i o are ere ire arsi iamo ano ono ato ito"),
  },
  pt: {
    small: list("o a os as um uma de do da em e se"),
    endings: list("s es a as o os e ar er ir am em ando ado ido inho inha"),
  },
  ru: {
    small: list("в на с и к у о по за"),
    endings: list(
      "а я о е у ю ы и ь й ой ей ом ем ам ям ах ях ов ев ами ями ый ий ая яя ое ее ые ие ую ого " +
        "ть ать ять ить еть ться ет ит ут ют ат ят ешь ишь л ла ли ется",
    ),
  },
  ar: { endings: list("ة ات ون ين ان ي ه ها ك نا"), prefix: /^[وف]?(?:[بك]?ال|لل|[بل])|^و/ },
  he: { endings: list("ה ים ות י ו"), prefix: /^ו?[הבלמש]|^ו/ },
  nl: { small: list("de het een zich te"), compounds: true },
  sv: { small: list("en ett att"), compounds: true },
  da: { small: list("en et at"), compounds: true },
  nb: { small: list("en ei et å"), compounds: true },
  fi: { compounds: true },
  el: { small: list("ο η το οι τα") },
  tr: { tellingLength: 3 },
  vi: { small: list("con cái quả chiếc sự"), spacedSyllables: true },
  ko: { tellingLength: 2 },
};
