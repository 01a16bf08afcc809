import { withoutColourCodes } from "../markup";
import { Unreadable, type UnreadableCause } from "../unreadable";

const OFFICE = "\xd0\xcf\x11\xe0";

/**
 * Kinds of file that teachers try but the importer cannot read. The first bytes tell them; an extension may be
 * wrong.
 */
const SIGNATURES: [start: RegExp, cause: UnreadableCause][] = [
  [/^\{\\rtf/, "richText"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avi))/s, "picture"],
  [/^(?:Rar!\W|7z\xbc\xaf|.\x8b\W)/s, "archive"],
  [/^SQLite format 3\0/, "database"],
  [/^(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table|meta)/i, "webPage"],
  [/^(?:\xef\xbb\xbf)?\s*(?:\[\s*)?(?:\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,)/, "json"],
];

function asLatin1(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function isZip(start: Uint8Array): boolean {
  return start[0] === 0x50 && start[1] === 0x4b && [3, 5, 7].includes(start[2] ?? 0);
}

export function isPdf(start: Uint8Array): boolean {
  return /^(?:\xef\xbb\xbf)?\s*%PDF-/.test(asLatin1(start));
}

/** An encrypted Office file starts like an old .doc or .xls, so the names of the streams inside tell them apart. */
async function officeCause(file: Blob): Promise<UnreadableCause> {
  const ends = await new Blob([
    file.slice(0, 2 ** 21),
    file.slice(-(2 ** 20) - (file.size % 2)),
  ]).arrayBuffer();
  const names = new TextDecoder("utf-16le").decode(ends);
  if (/EncryptedPackage|EncryptionInfo/.test(names)) return "password";
  return names.includes("WordDocument") ? "oldWord" : "oldExcel";
}

/** Why a file that starts with these bytes cannot be read, if it is of a kind that we know. */
export async function refusalOf(file: Blob, start: Uint8Array): Promise<UnreadableCause | undefined> {
  const text = asLatin1(start);
  return text.startsWith(OFFICE)
    ? officeCause(file)
    : SIGNATURES.find(([pattern]) => pattern.test(text))?.[1];
}

/** Refuses what is not text at all, rather than show it as thousands of broken words. */
export function checkIsText(text: string): void {
  const start = withoutColourCodes(text.slice(0, 20_000)).replace(/\0+$/, "");
  const controls = start.match(/[^\P{Cc}\t\n\r\v\f\u0080-\u009f]/gu)?.length ?? 0;
  if (text.startsWith("\0") || controls > Math.max(2, start.length / 50)) throw new Unreadable("notText");
}
