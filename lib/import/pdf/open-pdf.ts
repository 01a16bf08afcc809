import type { PDFPageProxy } from "unpdf/pdfjs";
import { LIMITS } from "@/lib/limits";
import { Unreadable } from "../unreadable";
import { withoutMargins } from "./margins";
import { supplyMissingBuiltIns } from "./older-runtimes";
import { runsOf, type PdfPage, type Run } from "./runs";

type PdfJs = typeof import("unpdf/pdfjs");

async function readPage(page: PDFPageProxy): Promise<PdfPage> {
  const { height, transform } = page.getViewport({ scale: 1 });
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = transform;
  const { items } = await page.getTextContent({ disableNormalization: true });
  const pieces = items.flatMap((item): Run[] => {
    if (!("str" in item)) return [];
    const [alongX = 0, alongY = 0, upX = 0, upY = 0, x = 0, y = 0] = item.transform as number[];
    // Text at an angle is a watermark or a note in the margin.
    if (Math.abs(b * alongX + d * alongY) > 0.2 * Math.abs(a * alongX + c * alongY)) return [];
    const left = a * x + c * y + e;
    const size = Math.hypot(upX, upY);
    return [{ text: item.str, left, right: left + item.width, y: b * x + d * y + f, size }];
  });
  page.cleanup();
  return { height, runs: runsOf(pieces) };
}

async function readPages({ getDocument }: PdfJs, file: Blob): Promise<PdfPage[]> {
  // No address is given for fonts or character maps, so nothing is fetched.
  const data = new Uint8Array(await file.arrayBuffer());
  const task = getDocument({
    data,
    verbosity: 0,
    useWasm: false,
    useWorkerFetch: false,
    disableFontFace: true,
  });
  try {
    const pdf = await task.promise;
    if (pdf.numPages > LIMITS.pdfPages) throw new Unreadable("tooManyPages", { limit: LIMITS.pdfPages });
    const pages: PdfPage[] = [];
    for (let number = 1; number <= pdf.numPages; number++)
      pages.push(await readPage(await pdf.getPage(number)));
    return pages;
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable((error as Error).name === "PasswordException" ? "password" : "damaged");
  } finally {
    await task.destroy();
  }
}

/** A font that does not say which letters it draws gives control characters or private ones. */
function hasReadableText(pages: readonly PdfPage[]): boolean {
  const text = pages.flatMap(({ runs }) => runs.map((run) => run.text)).join("");
  const count = (pattern: RegExp): number => text.slice(0, 20_000).match(pattern)?.length ?? 0;
  return count(/\p{L}/gu) > count(/[\p{Cc}\p{Co}\ufffd]/gu);
}

/** The text of each page, without headers, footers and page numbers. */
export async function openPdf(file: Blob): Promise<PdfPage[]> {
  supplyMissingBuiltIns();
  // PDF.js is larger than all the rest of the importer, so it is fetched only for a PDF.
  const pdfJs = await import("unpdf/pdfjs").catch(() => {
    throw new Unreadable("readerMissing");
  });
  const pages = withoutMargins(await readPages(pdfJs, file));
  if (!hasReadableText(pages)) throw new Unreadable("scan");
  return pages;
}
