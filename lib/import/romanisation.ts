import { hasTone, isKanaFor, pinyinLength } from "@/lib/text/notation/readings";
import { ROMAJI } from "./columns/column-kinds";
import { isEverydayEnglish } from "./columns/english-words";

const vowelsIn = (text: string): number => text.match(/[aeiouy]+/gi)?.length ?? 0;

/** How many of a translation's first words are really the term's sound. */
function soundLength(words: readonly string[], term: string, base: string): number {
  const [first = ""] = words;
  if (base === "zh") return pinyinLength(words, term);
  if (base === "ja" && isKanaFor(first, term)) return 1;
  if (isEverydayEnglish(first.toLowerCase()) || !/^[\p{sc=Latn}'-]{3,}$/u.test(first)) return 0;
  if (base === "ja") return Number(ROMAJI.test(first));
  const syllables = base === "ko" ? /\p{sc=Hang}/gu : /[аеёиоуыэюяіїє]+/giu;
  return Number(vowelsIn(first) > 0 && term.match(syllables)?.length === vowelsIn(first));
}

/** Takes pinyin, kana or another spelling of the term's sound off its translation: "lǎoshī teacher". */
export function splitSound(
  translation: string,
  term: string,
  base: string,
): { text: string; reading?: string } {
  const [, meaning, last = ""] = /^(.+) \(([^()]+)\)$/.exec(translation) ?? [];
  if (meaning && base === "zh" && hasTone(last) && pinyinLength(last.split(" "), term) > 0)
    return { text: meaning, reading: last };
  const words = translation.split(" ");
  const bare = words.map((word) => word.replace(/^\(|\)?[,:;]?$/g, ""));
  const length = soundLength(bare, term, base);
  if (length === 0 || length === words.length) return { text: translation };
  return { text: words.slice(length).join(" "), reading: bare.slice(0, length).join(" ") };
}
