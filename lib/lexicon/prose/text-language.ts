import { wordSpans } from "@/lib/text/prose/spans";
import { LEXICON_LANGUAGES, type LexiconLanguage } from "../languages";
import { roleOf } from "./function-words";
import { keyOf } from "./spellings";

const SAMPLE = 4000;
/** Function words are a third or more of most texts. Dutch shares some with German, but fewer than this. */
const SHARE = 0.25;
/** These languages use endings where others use function words. */
const SHARE_WITH_ENDINGS: Partial<Record<LexiconLanguage, number>> = {
  tr: 0.1,
  ar: 0.08,
  ru: 0.15,
  uk: 0.15,
  pl: 0.15,
  fa: 0.15,
  vi: 0.15,
};

/** The language of running text. Undefined if it is not clearly one of the lexicon's. */
export function languageOfText(text: string): LexiconLanguage | undefined {
  const sample = text.slice(0, SAMPLE).normalize("NFC");
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const shareIn = (script: RegExp): number => (sample.match(script)?.length ?? 0) / letters;
  if (shareIn(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu) > 0.15) return "ja";
  if (shareIn(/\p{sc=Hangul}/gu) > 0.4) return "ko";
  if (shareIn(/\p{sc=Han}/gu) > 0.4) return "zh";
  const [first, second] = LEXICON_LANGUAGES.map((language) => {
    const keys = wordSpans(sample, language).map((span) => keyOf(sample.slice(...span), language));
    return { language, share: keys.filter((key) => roleOf(key, language)).length / keys.length };
  }).sort((a, b) => b.share - a.share);
  if (!first || first.share === second?.share) return undefined;
  return first.share >= (SHARE_WITH_ENDINGS[first.language] ?? SHARE) ? first.language : undefined;
}
