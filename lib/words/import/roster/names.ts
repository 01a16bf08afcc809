const ADDRESS = /[<(]?[^\s<(,;@]{1,64}@[^\s>),;]+[>)]?/g;
const MEETING_LABEL = /\((?:guest|external|unverified|gast|extern|invité|invitado|гость)\)/gi;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;

export function isNameLike(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}\u200c .,'’‘`ʻ·・()-]*$/u.test(text);
}

/** A name without the e-mail address or the label that came with it. */
export function bareName(cell: string): string {
  const bare = cell.slice(0, 1000).replace(ADDRESS, "").replace(MEETING_LABEL, "");
  return bare.replace(/ +/g, " ").replace(/^[ ,;]+|[ ,;–—-]+$/g, "");
}

/** "Ruiz, Ana" becomes "Ana Ruiz". What follows a comma and is no name, such as a class, is dropped. */
export function inSpokenOrder(name: string): string {
  const [last = "", ...rest] = name.split(/[,،] ?/).map((part) => part.trim());
  const suffixes = rest.filter((part) => SUFFIX.test(part));
  const firsts = rest.filter((part) => isNameLike(part) && !SUFFIX.test(part));
  return [...firsts.slice(0, 1), last, ...suffixes].join(" ").trim();
}
