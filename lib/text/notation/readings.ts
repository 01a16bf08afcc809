const HAN = /[\p{sc=Han}々ヶ]/u;
const KANA = /^[\p{sc=Hira}\p{sc=Kana}ー・]+$/u;
const FURIGANA =
  / ?([^\s[\]]{0,40}(?:[\p{sc=Han}々ヶ]|\p{sc=Han}\p{sc=Hira}{1,6}(?=\[\p{sc=Hira}{3})))\[([^[\]]{1,80})\]/gu;
/** Kana that a book puts in brackets after a word to show how it is used, and not how it is read. */
const USAGE = /^(?:な|の|に|と|だ|を|が|で|へ|です|さん|を?(?:する|します))$/;
const SYLLABLE = "(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiouv]{1,3}(?![aeiouv])(?:ng|n)?r?[0-5]?";
const PINYIN = new RegExp(`^(?:${SYLLABLE}['’-]?){1,12}$`);
const TONE = /[āēīōūǖáéíóúǘǎěǐǒǔǚàèìòùǜ]|[a-zü][1-5]/i;

export interface Read {
  word: string;
  reading: string;
}

/** `日本語[にほんご]` as a word and its reading, or undefined if it has no such brackets. */
export function splitFurigana(text: string): Read | undefined {
  if (!text.includes("[")) return undefined;
  const isUsage = (said: string, after: string): boolean => USAGE.test(said) && said.length > 1 && !after;
  const replace = (by: (base: string, said: string) => string): string =>
    text.replace(FURIGANA, (all, base: string, said: string, at: number) =>
      isUsage(said, text.slice(at + all.length)) ? all : by(base, said),
    );
  const word = replace((base) => base);
  if (word === text) return undefined;
  const reading = replace((base, said) => {
    const before = /^\P{sc=Han}*/u.exec(base)?.[0] ?? "";
    // The kana before a kanji are read as written, unless the bracket spells them out too.
    return said.startsWith(before) ? said : before + said;
  });
  return { word, reading };
}

/** Whether kana can be the reading of a word: they must repeat the kana that the word has itself. */
export function isKanaFor(kana: string, word: string): boolean {
  if (!KANA.test(kana) || !HAN.test(word) || USAGE.test(kana) || /[^\p{L}ー〜～]/u.test(word)) return false;
  const runs = word.replace(/[〜～]/g, "").split(/[\p{sc=Han}々ヶ]+/u);
  return runs.length < 8 && new RegExp(`^${runs.join(".+")}$`, "u").test(kana);
}

/** Counts the syllables of one word of pinyin. Any other word has none. */
function syllablesIn(word: string): number {
  const plain = word
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|[,.!?…]/gu, "");
  return PINYIN.test(plain) ? (plain.match(/[aeiouv]+/g)?.length ?? 0) : 0;
}

/** How many of the words, from the first, spell the characters in pinyin, a syllable for each. Zero if they do not. */
export function pinyinLength(words: readonly string[], characters: string): number {
  const count = characters.replace(/[(（].*?[)）]/g, "").match(/\p{sc=Han}/gu)?.length ?? 0;
  // The 儿 of 哪儿 is no syllable of its own.
  const fewest = count - (characters.match(/(?<=\p{sc=Han})[儿兒]/gu)?.length ?? 0);
  let syllables = 0;
  for (const [at, word] of words.entries()) {
    const more = syllablesIn(word);
    syllables += more;
    if (more === 0 || syllables > count) return 0;
    if (syllables === count || (syllables >= fewest && /r\d?\W*$/.test(word))) return at + 1;
  }
  return 0;
}

export function isPinyinFor(text: string, characters: string): boolean {
  const words = text.split(" ");
  return pinyinLength(words, characters) === words.length;
}

export function hasTone(text: string): boolean {
  return TONE.test(text);
}

function splitKana(text: string, isExpected: boolean): Read | undefined {
  const [, outer = "", inner = ""] =
    /^([^\s(（【《[]+) ?[(（【《[]([^()（）]+)[)）】》\]]$/u.exec(text) ?? [];
  // Two words with a space between them may as well be a phrase, unless the rest of the list has readings too.
  const [one = "", other = "", ...more] = outer ? [outer, inner] : isExpected ? text.split(/\s/) : [];
  if (more.length === 0 && isKanaFor(other, one)) return { word: one, reading: other };
  if (more.length === 0 && isKanaFor(one, other)) return { word: other, reading: one };
  const inside = text.replace(/(?<=\p{sc=Han})[(（《](\p{sc=Hira}+)[)）》]/gu, (all, kana: string) =>
    USAGE.test(kana) ? all : `[${kana}]`,
  );
  return splitFurigana(inside);
}

function splitPinyin(text: string): Read | undefined {
  const [, word = "", said = ""] =
    /^(.*\p{sc=Han}[！？。]?) ?[(（[]?(\p{sc=Latn}[^()（）[\]]*)[)）\]]?$/u.exec(text) ?? [];
  const isApart = hasTone(said) || /[\s(（[]/.test(text.charAt(word.length));
  return isApart && isPinyinFor(said, word) ? { word, reading: said } : splitFurigana(text);
}

/** A Japanese or Chinese word and the reading beside it: "食べる（たべる）", "老师 lǎoshī". */
export function splitReading(text: string, base: string, isExpected = false): Read | undefined {
  if (base === "ja") return splitKana(text, isExpected);
  return base === "zh" || base === "yue" ? splitPinyin(text) : undefined;
}
