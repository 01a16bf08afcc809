export type Inflection = "feminine" | "plural" | "other";

/** Each rule is "what the word ends in>what takes its place". The likeliest come first. They are model-written. */
const RULES: Record<string, Partial<Record<Inflection, string>>> = {
  fr: {
    feminine:
      "er>ère eux>euse >e eur>euse teur>trice deur>drice ef>ève f>ve el>elle eil>eille entil>entille nul>nulle " +
      "en>enne on>onne ysan>ysanne et>ette et>ète sot>sotte chat>chatte os>osse as>asse pais>paisse eau>elle ou>olle oux>ouse oux>ousse oux>ouce " +
      "aux>ausse c>che c>que ec>èche ec>ecque g>gue ais>aîche e>esse ain>ine in>igne i>ite ieux>ieille " +
      ">es eux>euses eurs>euses teurs>trices fs>ves ers>ères ens>ennes s>es",
    plural: ">s al>aux ail>aux u>ux",
  },
  es: {
    feminine:
      "o>a os>as és>esa án>ana ón>ona ín>ina or>ora ol>ola uz>uza tor>triz dor>triz e>a e>esa ores>oras un>una",
    plural: "z>ces ón>ones és>eses án>anes ín>ines >s >es o>as",
    other: "a>an e>en",
  },
  it: {
    feminine: "o>a tore>trice e>essa e>a a>essa o>essa un>una",
    plural: "io>i o>i a>e e>i a>i co>chi go>ghi ca>che ga>ghe co>che go>ghe o>e cia>ce gia>ge",
  },
  pt: {
    feminine: "ão>ã ão>ona ão>oa o>a os>as ês>esa or>ora ol>ola tor>triz eu>eia e>a um>uma z>za",
    plural: "ão>ões ão>ães al>ais el>éis ol>óis il>is m>ns >s >es o>as",
  },
  ca: { feminine: "e>a o>a t>da u>va >a", plural: "a>es >s" },
  de: {
    feminine: "arzt>ärztin koch>köchin anwalt>anwältin bauer>bäuerin zose>zösin e>in >in mann>frau",
    plural: "e>innen >innen",
    other: "e>er e>es e>en e>em er>e er>es >e >er >es >en >n >s",
  },
  en: { feminine: "ter>tress tor>tress man>woman", plural: "y>ies fe>ves f>ves man>men >s >es" },
  ru: {
    feminine: "ый>ая ой>ая ий>ая ий>яя ик>ица ец>ка ец>ица ин>ка ён>на ен>на ся>ась >ка >ница >а",
    other: "ый>ое ой>ое ий>ое ий>ее ый>ые ой>ые ой>ие ий>ие",
  },
  uk: { feminine: "ий>а ій>я >ка", other: "ий>е ий>і ій>є" },
  pl: { feminine: "y>a ki>ka gi>ga i>ia >ka", other: "y>e i>ie" },
  cs: { feminine: "ý>á >ka", other: "ý>é" },
  el: { feminine: "ος>η ος>α ός>ή ός>ά", other: "ος>ο ός>ό" },
  ar: { feminine: ">ة", plural: ">ون ة>ات >ات" },
  he: { feminine: "ן>נית ן>נה >ה >ת >ית", plural: ">ים ה>ות >ות" },
};

type Rule = [from: string, to: string, inflection: Inflection];

const PARSED = new Map(
  Object.entries(RULES).map(([base, kinds]) => [
    base,
    Object.entries(kinds).flatMap(([inflection, rules]) =>
      rules.split(" ").map((rule) => [...rule.split(">"), inflection] as Rule),
    ),
  ]),
);

const LONGEST_ENDING = 6;

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

export interface Inflected {
  word: string;
  inflection: Inflection;
}

/**
 * The regular form of a word that has the given ending, if there is one. Books differ in how much of the form they
 * print, so "-ve", "-ive" and "-tive" all make "sportive".
 */
export function regularForm(word: string, ending: string, base: string): Inflected | undefined {
  const lower = word.toLowerCase();
  if (ending.length > LONGEST_ENDING || word.length < 2) return undefined;
  const rules = (PARSED.get(base) ?? []).filter(([from]) => lower.endsWith(from));
  // The "ne" of "italien(ne)" doubles a letter, so a rule that would only add "e" is tried last.
  const repeatsLetters = ([from, to]: Rule): number => Number(from === "" && to !== ending);
  for (const [from, to, inflection] of rules.sort((a, b) => repeatsLetters(a) - repeatsLetters(b))) {
    const stem = word.slice(0, word.length - from.length);
    const form = stem || word === lower ? stem + to : to.charAt(0).toUpperCase() + to.slice(1);
    // The ending must show the change, or else the "-e" of "étudiant, -e" would fit any rule that ends in it.
    const showsChange = ending.length >= to.length - sharedStart(plain(from), plain(to)) - 1;
    if (form.endsWith(ending) && form.length > ending.length && showsChange)
      return { word: form, inflection };
  }
  return undefined;
}

export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** An ending that no rule knows replaces the word from the last place where it has the ending's first letter. */
export function irregularForm(word: string, ending: string): Inflected {
  const at = plain(word).lastIndexOf(plain(ending).charAt(0));
  const overlaps = ending.length > 2 && at > 0 && word.length - at <= ending.length;
  return { word: (overlaps ? word.slice(0, at) : word) + ending, inflection: "other" };
}
