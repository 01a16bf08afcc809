import { groupedBy } from "@/lib/grouped-by";
import { areOnOneLine, medianOf, type PdfPage, type Run } from "./runs";

const PAGE_NUMBER =
  /^[-–— ]*(?:(?:page|p|seite|s|página|pág|pagina|стр|страница|صفحة|第)\.? ?)?\p{Nd}{1,3}(?: ?(?:\/|of|sur|de|von|di|из|من) ?\p{Nd}{1,3})?[-–— 页]*$/iu;
/** The share of a page's height, at its top and at its bottom, in which small type is a header or a footer. */
const MARGIN = 0.07;
const LINES_AT_AN_EDGE = 2;

/** One of the first or last lines of a page. */
interface EdgeLine {
  runs: Run[];
  text: string;
  y: number;
  isTop: boolean;
  /** More space parts it from the page's body than parts the body's lines. */
  standsApart: boolean;
  isSmallPrint: boolean;
}

function edgeLinesOf({ runs, height }: PdfPage, bodySize: number): EdgeLine[] {
  const lines: { first: Run; runs: Run[] }[] = [];
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && areOnOneLine(line.first, run)) line.runs.push(run);
    else lines.push({ first: run, runs: [run] });
  }
  const gaps = lines.slice(1).map(({ first }, at) => first.y - (lines[at]?.first.y ?? 0));
  const usualGap = Math.min(medianOf(gaps), 3 * bodySize);
  return lines.flatMap(({ first: { y, size }, runs }, at) => {
    if (at >= LINES_AT_AN_EDGE && at < lines.length - LINES_AT_AN_EDGE) return [];
    const isTop = y < height / 2;
    const isInMargin = Math.min(y, height - y) < MARGIN * height;
    return {
      runs,
      y,
      isTop,
      text: runs.map(({ text }) => text).join(" "),
      standsApart: (gaps[isTop ? at : at - 1] ?? Infinity) > 1.4 * usualGap,
      isSmallPrint: isInMargin && size < 0.9 * bodySize,
    };
  });
}

/** Takes out page numbers, small print at the edges, and the lines that most pages repeat there. */
export function withoutMargins(pages: readonly PdfPage[]): PdfPage[] {
  const bodySize = medianOf(pages.flatMap(({ runs }) => runs.map(({ size }) => size)));
  const lines = pages.flatMap((page) => edgeLinesOf(page, bodySize));
  const unwanted = lines.filter(
    ({ text, isSmallPrint, standsApart }) => isSmallPrint || (standsApart && PAGE_NUMBER.test(text)),
  );
  const repeats = [
    ...groupedBy(lines, ({ text }) => text).values(),
    ...groupedBy(
      lines.filter(({ standsApart }) => standsApart),
      ({ text, y }) => `${Math.round(y / 5)} ${text.replace(/\p{Nd}+/gu, "")}`,
    ).values(),
  ];
  for (const same of repeats) {
    if (same.length < Math.max(2, pages.length / 2)) continue;
    // A table repeats its header on each page, and needs it once.
    const isTableHeader = same[0]?.isTop && !same[0].standsApart;
    unwanted.push(...same.slice(isTableHeader ? 1 : 0));
  }
  const dropped = new Set(unwanted.flatMap(({ runs }) => runs));
  return pages.map((page) => ({ ...page, runs: page.runs.filter((run) => !dropped.has(run)) }));
}
