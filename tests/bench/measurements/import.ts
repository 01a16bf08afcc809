import { collectWords } from "@/lib/import/collect-words";
import { readPreview } from "@/lib/import/preview";
import {
  apkgParts,
  docxParts,
  odsCell,
  odsParts,
  odsRow,
  table,
  xlsx,
  zip,
} from "../../support/import-files";
import { meanMs, median } from "../timing";

const ROWS = 5_000;
const ROUNDS = 5;
const languages = { language: "de", translationLanguage: "en" };

const lines = (rows: string[][], line: (cells: string[], at: number) => string) =>
  Buffer.from(rows.map(line).join("\r\n"));

const FORMATS: Record<string, (rows: string[][]) => Uint8Array | Promise<Uint8Array>> = {
  csv: (rows) => lines(rows, ([term, translation, example]) => `${term},"${translation}",${example}`),
  typed: (rows) => lines(rows, ([term, translation], at) => `${at + 1}. ${term} – ${translation}`),
  xlsx: (rows) => xlsx({ Words: rows }),
  ods: (rows) => zip(odsParts(rows.map((cells) => odsRow(cells.map((cell) => odsCell(cell)))))),
  docx: (rows) => zip(docxParts(table(rows))),
  apkg: async (rows) =>
    zip(
      await apkgParts(
        "anki21b",
        rows.map((fields) => ({ fields })),
      ),
    ),
};

async function previewOf(format: string, count: number) {
  const rows = Array.from({ length: count }, (_, at) => [
    `die Tür ${at}`,
    `door ${at}, gate`,
    `Die Tür ${at} ist zu.`,
  ]);
  const input = new Blob([new Uint8Array(await FORMATS[format]!(rows))]);
  return async () => {
    // The copy stands for the worker's message to the page.
    const { layout } = structuredClone(await readPreview({ input, purpose: "words", languages }));
    const found = collectWords(layout, languages).words.length;
    if (found !== count) throw new Error(`Read ${found} of ${count} words from ${format}.`);
  };
}

/** From a file's bytes to the preview's words and problems, and how that grows with ten times the rows. */
export async function measure() {
  const figures: Record<string, number> = {};
  for (const format of Object.keys(FORMATS)) {
    const [small, large] = [await previewOf(format, ROWS), await previewOf(format, 10 * ROWS)];
    await small();
    // The sizes take turns at the same amount of work, so that a busy machine and garbage collection weigh on both.
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({ small: await meanMs(10, small), large: await meanMs(1, large) });
    figures[`import_${format}_5000_ms`] = median(rounds.map((it) => it.small));
    figures[`import_${format}_growth`] = median(rounds.map((it) => it.large / it.small));
  }
  return figures;
}
