import { LIMITS } from "@/lib/limits";
import { readDocx } from "./files/docx";
import type { Encoding } from "./files/encodings";
import { splitLoneColumns } from "./files/grid";
import { readOds, readOpenDocument } from "./files/open-document";
import { pageSheets } from "./files/page";
import { checkIsText, isPdf, isZip, refusalOf } from "./files/signatures";
import { readXlsx } from "./files/xlsx";
import { openZip, type Zip } from "./files/zip";
import { openPdf } from "./pdf/open-pdf";
import { pdfBlocks } from "./pdf/pdf-blocks";
import type { ListLanguages, Sheet } from "./sheet";
import { textSheet, type Purpose } from "./text/text-sheet";
import { Unreadable, type UnreadableCause } from "./unreadable";

export interface SourceOptions {
  purpose: Purpose;
  /** The languages that the text may be in, which choose its code page. The terms' comes first, and the
   * translations' second. "" is one that is not known. */
  languages: readonly string[];
  encoding?: Encoding;
  separator?: string;
}

export interface Source {
  format: "text" | "spreadsheet" | "document" | "anki";
  sheets: Sheet[];
  /** The encoding and the separator are given only for sources in which the teacher can choose another. */
  encoding?: Encoding;
  separator?: string;
}

/**
 * The newest format comes first, because a new package also holds an old collection that only says to update Anki.
 */
const ANKI_COLLECTIONS = ["collection.anki21b", "collection.anki21", "collection.anki2"];

const OTHER_ZIPS: [part: RegExp, cause: UnreadableCause][] = [
  [/^encrypted-package$/, "password"],
  [/^xl\/workbook\.bin$/, "oldExcel"],
  [/^ppt\//, "slides"],
  [/\.iwa$|^Index\.zip$/, "apple"],
  [/^\[Content_Types\]\.xml$|^mimetype$|^media$/, "damaged"],
];

function checkSize(size: number, limit: number, cause: UnreadableCause): void {
  if (size > limit) throw new Unreadable(cause, { limit: limit / 1e6 });
}

function sidesOf({ languages: [language = "", translationLanguage = ""] }: SourceOptions): ListLanguages {
  return { language, translationLanguage };
}

function notLoaded(): never {
  throw new Unreadable("readerMissing");
}

async function readZip(zip: Zip, size: number, options: SourceOptions): Promise<Source> {
  const { purpose, separator } = options;
  const collection = ANKI_COLLECTIONS.find((name) => zip.has(name));
  if (collection) {
    checkSize(size, LIMITS.ankiPackageBytes, "packageTooLarge");
    // SQLite is larger than all the rest of the importer, so it is fetched only for a deck.
    const { readAnkiPackage } = await import("./files/anki-package").catch(notLoaded);
    return { format: "anki", sheets: await readAnkiPackage(zip, collection) };
  }
  checkSize(size, LIMITS.fileBytes, "tooLarge");
  const spreadsheet = (sheets: Sheet[]): Source => ({
    format: "spreadsheet",
    ...splitLoneColumns(sheets, purpose, separator, sidesOf(options)),
  });
  if (zip.has("xl/workbook.xml")) return spreadsheet(await readXlsx(zip));
  const document = zip.names.find((name) => /^word\/document\d*\.xml$/.test(name));
  if (document)
    return {
      format: "document",
      ...pageSheets(await readDocx(zip, document), purpose, separator, sidesOf(options)),
    };
  if (zip.has("content.xml")) {
    const type = zip.has("mimetype") ? new TextDecoder().decode(await zip.read("mimetype")) : "";
    if (type.includes("presentation")) throw new Unreadable("slides");
    if (!type.includes(".text")) return spreadsheet(await readOds(zip));
    return {
      format: "document",
      ...pageSheets(await readOpenDocument(zip), purpose, separator, sidesOf(options)),
    };
  }
  throw new Unreadable(
    OTHER_ZIPS.find(([part]) => zip.names.some((name) => part.test(name)))?.[1] ?? "archive",
  );
}

function readText(text: string, options: SourceOptions): Source {
  const { sheet, separator } = textSheet(text, options.purpose, options.separator, sidesOf(options));
  return { format: "text", sheets: [sheet], separator };
}

async function readFile(file: Blob, options: SourceOptions): Promise<Source> {
  const start = new Uint8Array(await file.slice(0, 512).arrayBuffer());
  if (isZip(start)) {
    try {
      return await readZip(await openZip(file), file.size, options);
    } catch (error) {
      // The unpackers and SQLite each fail in their own way on bytes that are not what they claim to be.
      throw error instanceof Unreadable ? error : new Unreadable("damaged");
    }
  }
  const refusal = await refusalOf(file, start);
  if (refusal) throw new Unreadable(refusal);
  checkSize(file.size, LIMITS.fileBytes, "tooLarge");
  if (isPdf(start)) {
    const blocks = pdfBlocks(await openPdf(file));
    return {
      format: "document",
      ...pageSheets(blocks, options.purpose, options.separator, sidesOf(options)),
    };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  // The detector's language models are large, and pasted text needs none of them.
  const { decode, guessEncoding } = await import("./files/decode").catch(notLoaded);
  const encoding = options.encoding ?? guessEncoding(bytes, options.languages);
  const text = decode(bytes, encoding);
  if (!options.encoding) checkIsText(text);
  return { ...readText(text, options), encoding };
}

/** Pasted text or a file, as sheets that each hold at least one row. Throws only `Unreadable`. */
export async function readSource(input: string | Blob, options: SourceOptions): Promise<Source> {
  if (typeof input === "string") checkSize(input.length, LIMITS.fileBytes, "tooLarge");
  const source = typeof input === "string" ? readText(input, options) : await readFile(input, options);
  const sheets = source.sheets.filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new Unreadable("empty");
  return { ...source, sheets };
}
