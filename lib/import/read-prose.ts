import { LIMITS } from "@/lib/limits";
import { readDocx } from "./files/docx";
import { readOpenDocument } from "./files/open-document";
import type { Block } from "./files/page";
import { checkIsText, isPdf, isZip, refusalOf } from "./files/signatures";
import { openZip } from "./files/zip";
import { openPdf } from "./pdf/open-pdf";
import { pdfText } from "./pdf/pdf-text";
import { Unreadable } from "./unreadable";

async function blocksOf(file: Blob): Promise<Block[]> {
  try {
    const zip = await openZip(file);
    const document = zip.names.find((name) => /^word\/document\d*\.xml$/.test(name));
    if (document) return await readDocx(zip, document);
    if (zip.has("content.xml")) return await readOpenDocument(zip);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("damaged");
  }
  throw new Unreadable("notProse");
}

async function textOf(file: Blob, language: string): Promise<string> {
  const start = new Uint8Array(await file.slice(0, 512).arrayBuffer());
  if (isPdf(start)) return pdfText(await openPdf(file));
  if (isZip(start)) {
    const paragraphs = (await blocksOf(file)).flatMap((block) =>
      "rows" in block ? block.rows.flatMap(({ cells }) => cells) : block.text,
    );
    return paragraphs.filter((text) => text.trim()).join("\n\n");
  }
  const refusal = await refusalOf(file, start);
  if (refusal) throw new Unreadable(refusal === "password" ? refusal : "notProse");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { decode, guessEncoding } = await import("./files/decode").catch(() => {
    throw new Unreadable("readerMissing");
  });
  const text = decode(bytes, guessEncoding(bytes, [language, ""]));
  checkIsText(text);
  return text;
}

/** The running text of a PDF, a document or a text file. `language` is a guess, which helps to find an old code page. */
export async function readProse(file: Blob, language: string): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw new Unreadable("tooLarge", { limit: LIMITS.fileBytes / 1e6 });
  const text = (await textOf(file, language)).trim();
  if (!text) throw new Unreadable("empty");
  return text;
}
