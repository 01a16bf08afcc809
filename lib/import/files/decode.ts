import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { CODECS, ENCODINGS, codePagesOf, type Encoding } from "./encodings";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];

/** Latin-1 is a part of Windows-1252. Told of both, jschardet takes far fewer Windows files for Mac or DOS ones. */
function detectedAs(encoding: Encoding): string[] {
  return encoding === "windows-1252" ? [CODECS[encoding], "ISO-8859-1"] : [CODECS[encoding]];
}

export function guessEncoding(bytes: Uint8Array, languages: readonly string[]): Encoding {
  const codePages = codePagesOf(languages).flatMap(detectedAs);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...codePages],
    // To jschardet a list in kana alone matches nothing.
    noMatchEncoding: codePages[0],
    // The first accented letter may come at the end of a long list.
    maxBytes: bytes.length + 1,
  });
  // jschardet has one name for both byte orders when a file starts with a byte order mark.
  if (encoding === "UTF-16") return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  // Its other answers are ASCII, UTF-8 with a mark, and none for bytes with many control codes.
  return ENCODINGS.find((name) => detectedAs(name).includes(encoding ?? "")) ?? "utf-8";
}

/** Uses iconv-lite, because `TextDecoder` lacks the code page that Excel writes for "CSV (MS-DOS)". */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  return iconv.decode(bytes, CODECS[encoding]);
}
