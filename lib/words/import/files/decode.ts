import { baseLanguage } from "../columns/language-names";
import { withoutColourCodes } from "../markup";
import { bestOf } from "../tally";
import { Unreadable } from "../unreadable";

export const ENCODINGS = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "windows-1258",
  "windows-874",
  "iso-8859-2",
  "iso-8859-15",
  "koi8-r",
  "ibm866",
  "x-mac-cyrillic",
  "macintosh",
  "ibm850",
  "shift_jis",
  "euc-jp",
  "gbk",
  "big5",
  "euc-kr",
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** For each group of languages, the code pages that its computers wrote, the likeliest first. */
const CODE_PAGES: [languages: string, encodings: Encoding[]][] = [
  ["ru uk be bg mk sr kk ky mn", ["windows-1251", "koi8-r", "ibm866", "x-mac-cyrillic"]],
  ["pl cs sk sl hr bs hu ro sq sr", ["windows-1250", "iso-8859-2"]],
  ["el grc", ["windows-1253"]],
  ["tr az", ["windows-1254"]],
  ["he yi", ["windows-1255"]],
  ["ar fa ur", ["windows-1256"]],
  ["et lv lt", ["windows-1257"]],
  ["vi", ["windows-1258"]],
  ["th", ["windows-874"]],
  ["ja", ["shift_jis", "euc-jp"]],
  ["zh yue", ["gbk", "big5"]],
  ["ko", ["euc-kr"]],
];
const LAST_RESORTS: Encoding[] = ["windows-1252", "macintosh", "windows-1251", "windows-1250", "ibm850"];
const SAMPLE_BYTES = 20_000;

/** What the wrong code page makes of words. */
const NONSENSE = [
  /[\ufffd\u0080-\u009f\p{Co}\u2500-\u25ff\uff61-\uff9f]/gu,
  /(?<=\p{L})[\p{So}\p{No}†‡ˆ‰‹›˜¢-¨¬¯±¶¸¿¡×÷ƒ‚„√∙](?=\p{L})/gu,
  /\p{Ll}(?![A-Z])\p{Lu}|[A-Z](?![A-Z])\p{Lu}\p{Ll}/gu,
  /[a-z][\p{sc=Cyrl}\p{sc=Grek}\p{sc=Hebr}\p{sc=Arab}]|[\p{sc=Cyrl}\p{sc=Grek}\p{sc=Hebr}][a-z]|[a-z]\p{sc=Han}[a-z]/giu,
  /[ƒ≈√∆¬€][а-я]|[а-я]€/g,
  /(?<![a-z])[À-ÿ]{4,}(?![a-z])/gi,
];

/** The upper half of what Excel saves as "CSV (MS-DOS)" in western Europe, which `TextDecoder` does not know. */
const IBM850 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding === "ibm850") {
    const units = Uint16Array.from(bytes, (byte) => (byte < 128 ? byte : IBM850.charCodeAt(byte - 128)));
    return new TextDecoder("utf-16le").decode(units);
  }
  const decoder = new TextDecoder(encoding);
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and loses œ and ’.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function unicodeEncoding(bytes: Uint8Array): Encoding | undefined {
  const [first, second, third] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  // Without a mark, UTF-16 shows in the zero halves of its tabs, spaces and line ends.
  const start = bytes.subarray(0, SAMPLE_BYTES);
  const halves = (side: number): number =>
    start.filter((byte, at) => at % 2 === side && byte === 0 && start[at ^ 1] !== 0).length;
  const [even, odd] = [halves(0), halves(1)];
  if (Math.max(even, odd) > Math.max(1, start.length / 50, 3 * Math.min(even, odd))) {
    return odd > even ? "utf-16le" : "utf-16be";
  }
  // One damaged letter must not turn every other into nonsense. Its row is flagged instead.
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return "utf-8";
  const part = text.slice(0, 50 * SAMPLE_BYTES);
  return count(part, /[\u0080-\ufffc]/g) > 4 * count(part, /\ufffd/g) ? "utf-8" : undefined;
}

/** Detectors fail on short lists, so the languages name the code pages, and the text only chooses among them. */
export function guessEncoding(bytes: Uint8Array, languages: readonly string[]): Encoding {
  const unicode = unicodeEncoding(bytes);
  if (unicode) return unicode;
  const likely = languages.flatMap((tag): Encoding[] => {
    if (/^yue|-(?:Hant|TW|HK)/i.test(tag)) return ["big5", "gbk"];
    return CODE_PAGES.flatMap(([codes, pages]) =>
      codes.split(" ").includes(baseLanguage(tag)) ? pages : [],
    );
  });
  const from =
    bytes.lastIndexOf(
      0x0a,
      bytes.findIndex((byte) => byte > 0x7f),
    ) + 1;
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  const sense = (encoding: Encoding): number => {
    const text = decode(sample, encoding);
    return -NONSENSE.reduce((sum, pattern) => sum + count(text, pattern), 0);
  };
  return bestOf([...likely, ...LAST_RESORTS], sense) ?? "windows-1252";
}

/** Refuses what is not text at all, rather than show it as thousands of broken words. */
export function checkIsText(text: string): void {
  const start = withoutColourCodes(text.slice(0, SAMPLE_BYTES)).replace(/\0+$/, "");
  const controls = count(start, /[^\P{Cc}\t\n\r\v\f\u0080-\u009f]/gu);
  if (text.startsWith("\0") || controls > Math.max(2, start.length / 50)) throw new Unreadable("notText");
}
