// The newest block of emoji is named outright, so that an old browser splits a text as the server does.
const SYMBOL = String.raw`(?![#*\d])[\p{Emoji}\u{1fa70}-\u{1faff}]\p{Emoji_Modifier}?[\ufe0e\ufe0f]*`;
const FLAG = String.raw`\p{Regional_Indicator}{2}|\u{1f3f4}[\u{e0020}-\u{e007f}]+`;
const KEYCAP = String.raw`[#*\d]\ufe0f?\u20e3`;
const EMOJI = new RegExp(String.raw`(${FLAG}|${KEYCAP}|${SYMBOL}(?:\u200d${SYMBOL})*)`, "u");

/** Splits a text into single emoji, each with the address of its picture, and the plain text between them. */
export function emojiParts(text: string): { text: string; url?: string }[] {
  return text.split(EMOJI).flatMap((part, index) => {
    if (index % 2 === 0) return part ? { text: part } : [];
    // Keyboards differ in the variation selectors that they add, so file names leave them out.
    const codes = Array.from(part.replace(/\ufe0e|\ufe0f/g, ""), (sign) => sign.codePointAt(0)?.toString(16));
    return { text: part, url: `/emoji/${codes.join("-")}.svg` };
  });
}

/** The pictures to fetch ahead of time, so that a text can be shown offline. */
export function emojiUrls(text: string): string[] {
  return emojiParts(text).flatMap(({ url }) => url ?? []);
}
