import { baseLanguage } from "../columns/language-names";

/** The encodings that a teacher can choose, each with the name by which jschardet and iconv-lite know it. */
export const CODECS = {
  "utf-8": "utf-8",
  "utf-16le": "utf-16-le",
  "utf-16be": "utf-16-be",
  "windows-1252": "Windows-1252",
  "windows-1250": "Windows-1250",
  "windows-1251": "Windows-1251",
  "windows-1253": "Windows-1253",
  "windows-1254": "Windows-1254",
  "windows-1255": "Windows-1255",
  "windows-1256": "Windows-1256",
  "windows-1257": "Windows-1257",
  "windows-1258": "cp1258",
  "windows-874": "CP874",
  "iso-8859-2": "ISO-8859-2",
  "iso-8859-15": "iso8859-15",
  "koi8-r": "KOI8-R",
  ibm866: "IBM866",
  "x-mac-cyrillic": "MacCyrillic",
  macintosh: "MacRoman",
  ibm850: "cp850",
  shift_jis: "CP932",
  "euc-jp": "EUC-JP",
  gbk: "GB18030",
  big5: "Big5",
  "euc-kr": "CP949",
} as const;

export type Encoding = keyof typeof CODECS;
export const ENCODINGS = Object.keys(CODECS) as Encoding[];

/** The code pages of each group of languages, the commonest first, and the western languages that they can also write. */
const CODE_PAGES: [languages: string, encodings: Encoding[], alsoWrites?: string][] = [
  ["ru uk be bg mk sr kk ky mn", ["windows-1251", "koi8-r", "ibm866", "x-mac-cyrillic"]],
  ["pl cs sk sl hr bs hu ro sq sr", ["windows-1250", "iso-8859-2"], "de"],
  ["el grc", ["windows-1253"]],
  ["tr az", ["windows-1254"], "de es fr it nl pt"],
  ["he yi", ["windows-1255"]],
  ["ar fa ur", ["windows-1256"]],
  ["et lv lt", ["windows-1257"], "de fi sv"],
  ["vi", ["windows-1258"]],
  ["th", ["windows-874"]],
  ["ja", ["shift_jis", "euc-jp"]],
  ["zh yue", ["gbk", "big5"]],
  ["ko", ["euc-kr"]],
];
/**
 * Windows-1251 is included for lists that name the wrong language. That is safe, as Cyrillic never passes for
 * Latin.
 */
const WESTERN: Encoding[] = ["windows-1252", "macintosh", "ibm850", "windows-1251"];
const OF_UNKNOWN_LANGUAGE: Encoding[] = ["windows-1252", "windows-1251", "windows-1250"];

/**
 * The code pages that a list in these languages may be in, where "" is a language that is not known. They
 * are kept few, because a short list gives the detector little to choose by.
 */
export function codePagesOf(tags: readonly string[]): Encoding[] {
  const languages = tags.map(baseLanguage);
  const groups = CODE_PAGES.filter(([codes]) => codes.split(" ").some((code) => languages.includes(code)));
  // Every code page can write English.
  const written = groups.flatMap(([codes, , also = ""]) => `${codes} ${also} en`.split(" "));
  return [
    ...groups.flatMap(([, encodings]) => encodings),
    ...(languages.some((code) => code && !written.includes(code)) ? WESTERN : []),
    // jschardet would take a list in kana alone for any of these rather than for Japanese.
    ...(languages.includes("") && !languages.includes("ja") ? OF_UNKNOWN_LANGUAGE : []),
  ];
}
