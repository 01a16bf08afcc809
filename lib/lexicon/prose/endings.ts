// Undoes regular inflection. The tables are model-written, and give many forms that no language has: the lexicon decides.
import type { LexiconLanguage } from "../languages";

/** Each key is the ending of a dictionary form, and its value lists what a text may have there. "-" is no ending. */
type Endings = Record<string, string>;

interface Inflection {
  verb?: Endings;
  /** Of nouns and adjectives. */
  other?: Endings;
  /** Each undoes a change in a stem. */
  stems?: [RegExp, string][];
  /** What a text may write onto the front of a word. */
  prefix?: RegExp;
  /** The commonest verbs, which start many phrases. */
  irregular?: Record<string, string>;
}

const FRENCH_FUTURE = "rai ras ra rons rez ront rais rait rions riez raient";
const FRENCH_PLURAL = "ons ez ent ais ait ions iez aient ant";
const after = (start: string, endings: string): string => endings.replace(/\S+/g, (it) => start + it);
const SPANISH_FUTURE = "ré rás rá remos rán ría rías ríamos rían rse rlo rla rme rte";
const SPANISH_SECOND =
  "o es e en í iste ió imos ieron ía ías íamos ían a as amos an iendo ido ida idos idas iera";
const ITALIAN_SECOND = "o i e iamo ono a ano endo";

const INFLECTIONS: Partial<Record<LexiconLanguage, Inflection>> = {
  en: {
    verb: { "-": "s es ed ing", e: "ed ing", y: "ies ied", ie: "ying" },
    other: { "-": "s es 's er est", e: "er est", y: "ies ier iest", f: "ves", fe: "ves" },
    stems: [[/([^aeiou])\1$/, "$1"]],
    irregular: { have: "has had", do: "does did done" },
  },
  fr: {
    verb: {
      er: `e es é ée és ées a èrent ${FRENCH_PLURAL} ${after("e", FRENCH_FUTURE)}`,
      ir: `is it i ie ies s t u ue us e ${FRENCH_PLURAL} ${after("iss", FRENCH_PLURAL)} ${after("i", FRENCH_FUTURE)}`,
      re: `- s t u ue us ues ${FRENCH_PLURAL} ${after("s", FRENCH_PLURAL)} ${FRENCH_FUTURE}`,
      tir: "s t",
    },
    other: {
      "-": "s x e es ne nes le les",
      al: "aux",
      eux: "euse euses",
      eur: "euse euses",
      if: "ive ives",
      er: "ère ères",
    },
    stems: [
      [/è(?=[^aeiou]+$)/, "e"],
      [/è(?=[^aeiou]+$)/, "é"],
      [/([lt])\1$/, "$1"],
      [/ge$/, "g"],
      [/ç$/, "c"],
      [/i$/, "y"],
    ],
    irregular: {
      être: "suis es est sommes êtes sont étais était étaient sera",
      avoir: "ai as a avons avez ont avais avait avaient eu aura",
      aller: "vais vas va vont ira",
      faire: "fais fait faites font fera",
      prendre: "prenons prenez prennent prenait pris",
    },
  },
  es: {
    verb: {
      ar: `o as a amos áis an é aste ó aron aba abas ábamos aban e es emos en ando ado ada ados adas ara ${after("a", SPANISH_FUTURE)}`,
      er: `${SPANISH_SECOND} emos éis ${after("e", SPANISH_FUTURE)}`,
      ir: `${SPANISH_SECOND} ís ${after("i", SPANISH_FUTURE)}`,
    },
    other: { "-": "s es a as", o: "a as", z: "ces", ón: "ones", és: "eses esa" },
    stems: [
      [/ue(?=[^aeiou]+$)/, "o"],
      [/ue(?=g$)/, "u"],
      [/ie?(?=[^aeiou]+$)/, "e"],
      [/qu$/, "c"],
      [/gu$/, "g"],
    ],
    irregular: {
      ser: "soy eres es somos son era eran",
      estar: "estoy estás está están estuvo",
      tener: "tengo tuve tuvo",
      ir: "voy vas va vamos van iba",
      hacer: "hago hice hizo hecho",
    },
  },
  de: {
    verb: { en: "e en st t est et te test ten tet ete eten end", n: "e st t te ten" },
    other: { "-": "e n en s es er ern em nen ere eren ste sten" },
    stems: [
      [/^(an|auf|aus|ein|mit|ab|vor|zu)?ge(?=...)/, "$1"],
      [/ä(?=[^äöü]*$)/, "a"],
      [/ö(?=[^äöü]*$)/, "o"],
      [/ü(?=[^äöü]*$)/, "u"],
      [/ie?(?=[^aeiou]+$)/, "e"],
    ],
    irregular: { sein: "bin bist ist sind war waren", haben: "hast hat hatte hatten" },
  },
  it: {
    verb: {
      are: "o i a iamo ate ano avo ava avano ato ata ati ando erò erà eranno ò",
      ere: `${ITALIAN_SECOND} ete evo eva evano uto uta uti erò erà eranno`,
      ire: `${ITALIAN_SECOND} ite isco isci isce iscono ivo iva ivano ito ita iti irò irà iranno`,
    },
    other: { o: "i a e", e: "i", a: "e i", io: "i" },
    stems: [
      [/([cg])h$/, "$1"],
      [/[cgd]$/, "$&i"],
    ],
  },
  pt: {
    verb: {
      ar: "o as a amos am ei aste ou aram ava avam e em ando ado ada ados adas ará arão aria",
      er: "o es e emos em i eu eram ia iam a am endo ido ida erá erão eria",
      ir: "o es e imos em i iu iram ia iam a am indo ido ida irá irão iria",
    },
    other: { "-": "s es a as", o: "a as", ão: "ões ães", l: "is", m: "ns" },
  },
  ru: {
    verb: {
      ть: "ю ешь ет ем ете ют л ла ло ли шь т м те",
      ить: "ю у ят ат",
      еть: "ю у ишь ит им ите ят",
      овать: "ую уешь ует уем уете уют",
      ться: "юсь ешься ется емся ются тся лся лась лись",
    },
    other: {
      "-": "а у ом е ы и ов ей ам ами ах",
      а: "- ы и е у ой ей ам ами ах",
      я: "и е ю ей ям ями ях",
      о: "- а у ом е ам ах",
      е: "я ю ем и",
      ь: "я ю ем е и ью ей ям ях",
      й: "я ю ем е и",
      ый: "ая ое ые ого ому ым ом ой ую ых ыми",
      ий: "ая яя ое ее ие ого его им ом ем ой ей ую юю их ими",
      ой: "ая ое ые ие ого ому ым им ом ую ых их",
    },
  },
  uk: {
    verb: {
      ти: "ю єш є ємо єте ють в ла ло ли ш ть мо те",
      ити: "ю у ять",
      увати: "ую ує уємо ують",
      тися: "юся ється ються вся лася лися",
    },
    other: {
      "-": "а у ом і и ів ам ами ах",
      а: "- и і у ою ам ами ах",
      я: "і ю ею ям ях",
      о: "- а у ом і",
      ий: "а е і ого ому им ої ій у ою их ими",
    },
  },
  pl: {
    verb: {
      ć: "- m sz my cie ją ł ła ło li ły łem łam",
      ić: "ę ą ię ią",
      ować: "uję ujesz uje ujemy ujecie ują",
    },
    other: {
      "-": "a u owi em ie y i e ów om ami ach",
      a: "- y i ie ę ą e om ami ach",
      o: "- a u em ie ami ach",
      y: "a e ego emu ym ej ą ych ymi",
      i: "a ie iego im iej ą ich",
    },
  },
  tr: {
    verb: {
      mak: "ıyor uyor ıyorum uyorum yor dı du tı tu dım dum ar ır ur r acak mış muş",
      mek: "iyor üyor iyorum üyorum yor di dü ti tü dim düm er ir ür r ecek miş müş",
    },
    other: {
      "-": "lar ler ları leri da de ta te dan den tan ten a e ya ye ı i u ü yı yi ın in un ün nın nin ım im sı si la le",
    },
    stems: [
      [/ğ$/, "k"],
      [/b$/, "p"],
      [/d$/, "t"],
    ],
  },
  ar: {
    other: { "-": "ة ات ون ين ان ي ه ها نا هم", ة: "ات تي ته تها" },
    verb: { "-": "ت نا وا ون" },
    prefix: /^[وف]?(?:[بك]?ال|لل)|^[وبليتنأ]/,
  },
  fa: { other: { "-": "ها های ان ی م ش" }, verb: { ن: "- م ی یم ید ند ه" }, prefix: /^ن?می/ },
  ja: {
    verb: {
      る: "- り っ た て ます",
      う: "い っ",
      く: "き い",
      ぐ: "ぎ い",
      す: "し",
      つ: "ち っ",
      む: "み ん",
      ぶ: "び ん",
      する: "-",
    },
    other: { い: "く かっ かった", な: "-" },
  },
  ko: {
    verb: {
      다: "요 어요 아요 었어요 았어요 습니다 었다 았다 는다 고 는",
      하다: "해요 했어요 합니다 했다 한다",
    },
    other: { "-": "은 는 이 가 을 를 에 에서 의 도 와 과 로 으로 들 입니다 이에요 예요" },
  },
};

export interface BaseForm {
  key: string;
  /** Whether it is the ending of a verb that was taken off. */
  isVerb: boolean;
}

function withoutEndings(
  word: string,
  endings: Endings,
  stems: [RegExp, string][],
  shortest: number,
): string[] {
  const written = (ending: string): string => (ending === "-" ? "" : ending);
  return Object.entries(endings).flatMap(([plain, inflected]) =>
    inflected
      .split(" ")
      .map(written)
      .filter((ending) => word.endsWith(ending) && word.length - ending.length >= shortest)
      .map((ending) => word.slice(0, word.length - ending.length))
      .flatMap((stem) => [stem, ...stems.map(([changed, original]) => stem.replace(changed, original))])
      .map((stem) => stem + written(plain)),
  );
}

/** What the dictionary form of a word in small letters may be, other than the word itself. */
export function baseForms(word: string, language: LexiconLanguage): BaseForm[] {
  const { verb = {}, other = {}, stems = [], prefix, irregular = {} } = INFLECTIONS[language] ?? {};
  const listed = Object.keys(irregular).find((plain) => irregular[plain]?.split(" ").includes(word));
  if (listed) return [{ key: listed, isVerb: true }];
  const shortest = language === "ja" || language === "ko" ? 1 : 2;
  const bare = prefix?.test(word) ? [word.replace(prefix, "")] : [];
  const formsBy = (endings: Endings): string[] => [
    ...new Set([...bare, ...[word, ...bare].flatMap((it) => withoutEndings(it, endings, stems, shortest))]),
  ];
  return [
    ...formsBy(verb).map((key) => ({ key, isVerb: true })),
    ...formsBy(other).map((key) => ({ key, isVerb: false })),
  ].filter(({ key }) => key !== word);
}
