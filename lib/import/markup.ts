import { Parser } from "htmlparser2";
import { withRuby } from "./ruby";

const BLOCKS = "br|div|p|li|tr|hr|h[1-6]|ul|ol|table|blockquote";
const HIDDEN = "script|style|rp";
const INLINE = "a|b|i|u|s|em|strong|span|font|sub|sup|img|ruby|rb|rt|td|th|tbody|small|big|mark|code|center";
// Only real HTML tags match, so that "<something>" and "a < b" in a word stay as they are.
const HTML = new RegExp(
  `</?(?:${BLOCKS}|${HIDDEN}|${INLINE})(?:\\s[^<>]{0,2000})?/?>|&(?:\\w{2,8}|#\\w{2,7});`,
  "i",
);
const IS_BLOCK = new RegExp(`^(?:${BLOCKS})$`);
const IS_HIDDEN = new RegExp(`^(?:${HIDDEN})$`);

const SOUND = /\[(?:sound|anki:play):[^[\]]*\]/g;
const INNERMOST_CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;
const DEEPEST_CLOZE = 3;

function htmlText(html: string): string {
  let text = "";
  let hidden = 0;
  let [baseStart, readingStart] = [0, 0];
  const atTag = (name: string, step: number): void => {
    if (name === "rt" && step > 0) readingStart = text.length;
    else if (name === "rt")
      text = withRuby(
        text.slice(0, baseStart),
        text.slice(baseStart, readingStart),
        text.slice(readingStart),
      );
    if (name === "ruby" || (name === "rt" && step < 0)) baseStart = text.length;
    if (IS_HIDDEN.test(name)) hidden += step;
    if (IS_BLOCK.test(name)) text += "\n";
  };
  new Parser({
    onopentagname: (name) => atTag(name, 1),
    onclosetag: (name) => atTag(name, -1),
    ontext: (part) => void (text += hidden > 0 ? "" : part),
  }).end(html);
  return text;
}

/** Text saved from a terminal, without the codes that colour it. */
export function withoutColourCodes(text: string): string {
  return text.includes("\x1b") ? text.replace(/(?![\t\n\r])\p{Cc}\[[\d;]{0,40}[mK]/gu, "") : text;
}

/** Word's autocorrection turns "-->", "==>", "<--" and "<=>" into these letters of its symbol fonts. */
const SYMBOL_ARROWS: [symbols: RegExp, arrow: string][] = [
  [/[\uf0e0\uf0e8\uf0f0\uf0ae\uf0de]/g, "→"],
  [/[\uf0df\uf0e7\uf0ef\uf0ac]/g, "←"],
  [/[\uf0f3\uf0ab\uf0db]/g, "↔"],
];

export function withPlainArrows(text: string): string {
  return SYMBOL_ARROWS.reduce((plain, [symbols, arrow]) => plain.replace(symbols, arrow), text);
}

/** Removes the stars that mark bold or italic text in a chat. The star in "Lehrer*in" stays. */
export function withoutStars(text: string): string {
  if (!text.includes("*")) return text;
  return text.replace(/(?<![\p{L}*])(\*{1,3})(?=[\p{L}¿¡])([^*]{1,200})(?<! )\1(?![\p{L}*])/gu, "$2");
}

/**
 * Longer text is not parsed, because it is too long for a field anyway and deeply nested tags are slow to parse.
 */
const LONGEST_MARKUP = 50_000;

/** The text of a flashcard's field, without its HTML, sounds and cloze marks. */
export function withoutMarkup(field: string): string {
  if (!/[<&[{]/.test(field) || field.length > LONGEST_MARKUP) return field;
  let text = field.replace(SOUND, "");
  for (let depth = 0; depth < DEEPEST_CLOZE; depth++) {
    text = text.replace(INNERMOST_CLOZE, (_, inside: string) => inside.split("::")[0] ?? "");
  }
  return HTML.test(text) ? htmlText(text) : text;
}
