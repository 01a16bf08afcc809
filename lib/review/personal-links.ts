import type { Teacher } from "@/lib/access/teacher";
import { findClass } from "@/lib/classes/classes";
import { listCodes } from "@/lib/classes/personal-codes";
import { db } from "@/lib/db/client";
import { csvOf } from "@/lib/sets/export/csv";
import type { ExportFile } from "@/lib/sets/export/export-file";
import { fileNameOf } from "@/lib/sets/export/file-name";
import { XLSX_TYPE, workbookOf } from "@/lib/sets/export/xlsx";

interface FileWishes {
  format: "xlsx" | "csv";
  address: string;
  /** The BCP 47 tag of the computer that will open the file. */
  region: string;
  title: string;
  headings: Record<"name" | "class" | "link" | "code", string>;
}

/** What a card's QR code holds. It signs its student in, so it is as secret as the card. */
export function personalLink(address: string, code: string): string {
  return `${address}/review/card/${code}`;
}

/** One row for each student, under headings that a mail merge takes as its fields. */
export async function personalLinksFile(
  teacher: Teacher,
  classId: string,
  { format, address, region, title, headings }: FileWishes,
): Promise<ExportFile> {
  const { name: className } = await findClass(db(), teacher, classId);
  const students = await listCodes(teacher, classId);
  const rows = [
    [headings.name, headings.class, headings.link, headings.code],
    ...students.map(({ name, code }) => [name, className, personalLink(address, code), code]),
  ];
  const name = fileNameOf(`${className} - ${title}`, format);
  if (format === "xlsx")
    return { name, mediaType: XLSX_TYPE, bytes: await workbookOf([{ name: "Sheet1", rows }]) };
  return { name, mediaType: "text/csv; charset=utf-8", bytes: new TextEncoder().encode(csvOf(rows, region)) };
}
