import { UNSPACED } from "@/lib/text/prose/unspaced";
import { stacksOf } from "./cells";
import { areOnOneLine, medianOf, type PdfPage, type Run } from "./runs";

const PARAGRAPH = { fewestLines: 3, shortestLine: 30 };

/** The wide spaces of justified text can split a line into several runs. */
function linesOf(runs: readonly Run[], widestGap: number): Run[] {
  const lines: Run[] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    if (line && areOnOneLine(line, run) && Math.abs(run.left - line.right) < widestGap * run.size)
      Object.assign(line, { text: `${line.text} ${run.text}`, right: run.right });
    else lines.push({ ...run });
  }
  return lines;
}

/** Whether most of the text is in paragraphs, which may stand in columns and still be no table. */
export function isMostlyParagraphs(pages: readonly PdfPage[]): boolean {
  const lengthOf = (runs: readonly Run[]): number =>
    runs.reduce((sum, { text }) => sum + text.length * (UNSPACED.test(text) ? 2 : 1), 0);
  const stacks = pages.flatMap(({ runs }) => stacksOf(linesOf(runs, 1.2)));
  const paragraphs = stacks.filter(
    (stack) =>
      stack.length >= PARAGRAPH.fewestLines && lengthOf(stack) / stack.length >= PARAGRAPH.shortestLine,
  );
  return lengthOf(paragraphs.flat()) > 0.7 * lengthOf(stacks.flat());
}

/** The lines in the order of reading, with a blank line wherever the page shows a new paragraph. */
export function pdfText(pages: readonly PdfPage[]): string {
  const lines = pages.flatMap(({ runs }) => linesOf(runs, Infinity));
  const drops = lines.map((line, at) => line.y - (lines[at - 1]?.y ?? line.y));
  const usualDrop = medianOf(drops.filter((drop) => drop > 0));
  return lines
    .map(({ text, size }, at) => {
      const isNew = (drops[at] ?? 0) > 1.3 * usualDrop || Math.abs(size - (lines[at - 1]?.size ?? size)) > 1;
      return isNew ? `\n${text}` : text;
    })
    .join("\n");
}
