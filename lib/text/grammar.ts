/** The small words of a language that a word list puts around a term, in lower case. The lists are model-written. */
export interface Grammar {
  /** The first part of the language's tag. */
  base: string;
  /** An elided article ends in an apostrophe. The mark of an infinitive, such as "to", counts as an article. */
  articles: readonly string[];
  /** A particle is part of the word, like the "sich" of "sich freuen". */
  particles: readonly string[];
  /** What a dictionary writes for "something" and "somebody". */
  placeholders: readonly string[];
  /** Prepositions, pronouns and the like, which stand around a term and are seldom a term themselves. */
  links: readonly string[];
}

type Lists = Partial<Record<Exclude<keyof Grammar, "base">, string>>;

const NORWEGIAN = { articles: "en ei et å", particles: "seg" };

const LISTS: Record<string, Lists> = {
  en: {
    articles: "the a an to",
    placeholders: "sb sth smb smth sby sthg s.o s.th s.b sb's sth's",
    links:
      "of in on at up for with about from by off out into after and or i you he she it we they my your his her is are am be",
  },
  de: {
    articles: "der die das den dem des ein eine einen",
    particles: "sich",
    placeholders: "etw jdn jdm jds jd jmd jmdn jmdm jmds jn jm j-n j-m",
    links:
      "an auf aus bei für in im mit nach über um von vor zu zum zur am und oder ich du er sie es wir ihr mein meine ist sind",
  },
  es: {
    articles: "el la los las un una unos unas",
    placeholders: "algn alg algu",
    links: "a al de del en con por para sin y o que yo tú él ella mi tu su me te se es",
  },
  fr: {
    articles: "le la les l' un une des du",
    particles: "se s'",
    placeholders: "qn qc qqn qqch qch qqc qq qqun",
    links:
      "à au aux de d' en dans sur sous avec pour par chez sans et ou que je j' tu il elle nous vous ils elles mon ma mes ne pas est",
  },
  it: {
    articles: "il lo la i gli le l' un uno una un'",
    placeholders: "qn qc qcn qcs qlcu qlco qlcn qlcs",
    links: "a al alla di del della da in con su per e o che io tu lui lei mi ti si è",
  },
  pt: {
    articles: "o a os as um uma uns umas",
    placeholders: "alg",
    links: "ao à de do da em no na com por para e ou que eu tu ele ela se é",
  },
  ca: { articles: "el la els les l' un una" },
  nl: {
    articles: "de het een 't",
    particles: "zich",
    placeholders: "iem",
    links: "van in op met aan voor en",
  },
  sv: { articles: "en ett att", particles: "sig", placeholders: "ngn ngt" },
  da: { articles: "en et at", particles: "sig" },
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  no: NORWEGIAN,
  ro: { articles: "un o a" },
  hu: { articles: "a az egy", placeholders: "vki vmi vkit vmit" },
  pl: { particles: "się", links: "w na z do o po za i" },
  cs: { particles: "se si" },
  el: { articles: "ο η το οι τα ένας μια μία ένα" },
  eo: { articles: "la" },
  ru: {
    placeholders: "кого-л кому-л кем-л ком-л что-л чего-л чему-л чем-л чём-л",
    links: "в на с и к у о по за из от не я ты он она мы вы",
  },
};

function grammarFrom(base: string, lists: Lists): Grammar {
  const list = (name: keyof Lists): string[] => lists[name]?.split(" ") ?? [];
  return {
    base,
    articles: list("articles"),
    particles: list("particles"),
    placeholders: list("placeholders"),
    links: list("links"),
  };
}

const GRAMMARS = new Map(Object.entries(LISTS).map(([base, lists]) => [base, grammarFrom(base, lists)]));

export function grammarOf(language: string): Grammar {
  const base = language.trim().toLowerCase().split(/[-_]/)[0] ?? "";
  return GRAMMARS.get(base) ?? grammarFrom(base, {});
}

/** Whether a word is in one of a grammar's lists, whatever its case or its kind of apostrophe. */
export function isAmong(word: string, list: readonly string[]): boolean {
  return list.includes(word.toLowerCase().replace("’", "'"));
}

export function isSmallWord(word: string, { articles, particles, links }: Grammar): boolean {
  return isAmong(word, articles) || isAmong(word, particles) || isAmong(word, links);
}
