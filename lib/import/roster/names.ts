import { splitFurigana } from "@/lib/text/notation/readings";

const ADDRESS = /[<(]?[^\s<(,;@]{1,64}@[^\s>),;]+[>)]?/g;
const MEETING_LABEL = /\((?:guest|external|unverified|gast|extern|invité|invitado|гость)\)/gi;
export const SUFFIX = /^(?:jr|sr|jnr|snr|ii|iii|iv)\.?$/i;
export const NOT_A_NAME = /^(?:.|male|female|boy|girl|männlich|weiblich|yes|no|present|absent)$/iu;
export const NUMBERED = /^\d{1,3}[.)] ?(?=\p{L})/u;
export const IDEOGRAPHIC = /^[\p{sc=Han}\p{sc=Hang}\p{sc=Hira}々]+$/u;

export function isNameLike(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}\u200c .,"“”'’‘`ʻ·・()-]*$/u.test(text);
}

/** A name without the number, the e-mail address, the quotes, the reading or the label that came with it. */
export function bareName(cell: string): string {
  const start = cell.slice(0, 1000);
  const bare = (splitFurigana(start.replaceAll(" ", "\u00a0"))?.word.replaceAll("\u00a0", " ") ?? start)
    .replace(ADDRESS, "")
    .replace(MEETING_LABEL, "");
  const trimmed = bare.replace(/ +/g, " ").replace(/^[ ,;]+|[ ,;–—-]+$/g, "");
  return trimmed.replace(NUMBERED, "").replace(/^"([^"]+)"$|^'(.+)'$/, "$1$2");
}

/** Turns "Ruiz, Ana" into "Ana Ruiz". A part with digits is dropped, because it is a class or a date of birth. */
export function inSpokenOrder(name: string): string {
  const [last = "", ...rest] = name.split(/[,،] ?/).map((part) => part.trim());
  const suffixes = rest.filter((part) => SUFFIX.test(part));
  const firsts = rest.filter((part) => /^\D*\p{L}\D*$/u.test(part) && !SUFFIX.test(part));
  return [...firsts, last, ...suffixes].join(" ").trim();
}
