import type { EntryFields } from "../entry";
import type { SetDetails } from "../set-details";
import { toCsv } from "./csv";
import { attachment, fileNameOf } from "./file-name";
import { toAnki, toQuizlet } from "./flashcards";
import { XLSX_TYPE, toXlsx } from "./xlsx";

export const EXPORT_FORMATS = ["csv", "xlsx", "anki", "quizlet"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportFile {
  name: string;
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** `region` is the BCP 47 tag of the computer that will open the file. */
export async function exportFile(
  set: SetDetails & { entries: EntryFields[] },
  format: ExportFormat,
  region: string,
): Promise<ExportFile> {
  const { title, entries } = set;
  const textFile = (extension: string, mediaType: string, text: string): ExportFile => ({
    name: fileNameOf(title, extension),
    mediaType: `${mediaType}; charset=utf-8`,
    bytes: new TextEncoder().encode(text),
  });
  switch (format) {
    case "csv":
      return textFile("csv", "text/csv", toCsv(entries, region, set));
    case "anki":
      return textFile("anki.txt", "text/plain", toAnki(title, entries, set));
    case "quizlet":
      return textFile("quizlet.txt", "text/plain", toQuizlet(entries));
    case "xlsx":
      return {
        name: fileNameOf(title, "xlsx"),
        mediaType: XLSX_TYPE,
        bytes: await toXlsx(entries, set),
      };
  }
}

export function download({ name, mediaType, bytes }: ExportFile): Response {
  return new Response(bytes, {
    headers: {
      "Content-Type": mediaType,
      "Content-Disposition": attachment(name),
      "Cache-Control": "no-store",
    },
  });
}
