export interface Voice {
  lang: string;
  name?: string;
  localService: boolean;
}

/** Apple lists its joke and robot voices among the others, and several of them first. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const HIGH_QUALITY = /\b(Enhanced|Premium|Natural)\b/i;

/** Android writes `zh_CN_#Hans`, and a voice for Hong Kong speaks Cantonese, whatever its tag. */
function spokenAs(tag: string): { language: string; region?: string } {
  const [language = "", ...rest] = tag.split(/[-_]/);
  const region = rest.find((part) => /^([A-Z]{2}|\d{3})$/.test(part));
  return { language: language === "zh" && (region === "HK" || region === "MO") ? "yue" : language, region };
}

function usualRegion(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().region;
  } catch {
    return undefined;
  }
}

/**
 * A voice on this device comes first: it needs no network, and sends the word nowhere. Then the region counts: the
 * one that the language's tag names, the reader's own (`ownTag`), or the language's usual one.
 */
export function bestVoice<V extends Voice>(voices: V[], tag: string, ownTag: string): V | undefined {
  const [wanted, own] = [spokenAs(tag), spokenAs(ownTag)];
  const ownRegion = own.language === wanted.language ? own.region : undefined;
  const region = wanted.region ?? ownRegion ?? usualRegion(tag);
  const rank = ({ lang, name = "", localService }: V): number =>
    8 * Number(!NOVELTY.test(name)) +
    4 * Number(localService) +
    2 * Number(spokenAs(lang).region === region) +
    Number(HIGH_QUALITY.test(name));
  return voices
    .filter(({ lang }) => spokenAs(lang).language === wanted.language)
    .sort((a, b) => rank(b) - rank(a))[0];
}
