// Finds the cells and rows of a page. Most programs draw a table cell by cell, so a wrapped cell's lines follow each other.
import { UNSPACED, joinLines } from "@/lib/text/prose/unspaced";
import { sampleOf } from "../tally";
import { areOnOneLine, medianOf, overlapOf, type Run } from "./runs";

/** `y` is the baseline of its first line, and `lastY` of its last. */
export interface Cell extends Run {
  lastY: number;
}

const MOST_LINES = 12;
/** Both are shares of the type's size. */
const WIDEST_LINE_SPACING = 1.55;
const NARROWEST_COLUMN = 7;

function isRightBelow(above: Run, below: Run): boolean {
  const drop = (below.y - above.y) / above.size;
  return drop > 0.5 && drop < 1.9 && Math.abs(above.size - below.size) < 0.5 && overlapOf(above, below) > 0;
}

/** Groups the runs that follow each other straight down the page. */
export function stacksOf(runs: readonly Run[]): Run[][] {
  const stacks: Run[][] = [];
  for (const [at, run] of runs.entries()) {
    const above = runs[at - 1];
    if (above && isRightBelow(above, run)) stacks.at(-1)?.push(run);
    else stacks.push([run]);
  }
  return stacks;
}

function cellOf(lines: readonly Run[]): Cell {
  const [{ y, size }] = lines as [Run];
  return {
    text: lines.map(({ text }) => text).reduce((text, line) => joinLines(text, line)),
    left: Math.min(...lines.map(({ left }) => left)),
    right: Math.max(...lines.map(({ right }) => right)),
    y,
    size,
    lastY: lines.at(-1)?.y ?? y,
  };
}

function areSideBySide(a: Cell, b: Cell | undefined): boolean {
  return Boolean(b && overlapOf(a, b) <= 0 && a.y < b.lastY + 0.7 * b.size && b.y < a.lastY + 0.7 * a.size);
}

/** Returns a test of whether a line is the rest of the one above it, and not a row of its own. */
function wrapTest(runs: readonly Run[]): (above: Run, below: Run) => boolean {
  const rowDrops = runs.flatMap((run, at) => {
    const before = runs[at - 1];
    return before && run.y > before.y + 0.5 * run.size && overlapOf(before, run) <= 0 ? run.y - before.y : [];
  });
  const rowDrop = medianOf(rowDrops);
  const inTable = sampleOf(
    runs.filter((run, at) => [runs[at - 1], runs[at + 1]].some((it) => it && areOnOneLine(run, it))),
  );
  return (above, below) => {
    const drop = below.y - above.y;
    if (drop < rowDrop - 1) return true;
    if (drop > rowDrop + 1 || drop > WIDEST_LINE_SPACING * above.size) return false;
    // Where rows are as close as lines, a line has wrapped only if the next word would not have fitted on it.
    const widthOf = ({ left, right }: Run): number => right - left;
    const column = inTable.filter((run) => overlapOf(run, below) > 0);
    const end = Math.max(...column.map(({ right }) => right));
    const isAcrossColumns = inTable.some(({ left }) => left > end && left < above.right);
    const widest = Math.max(...[above, below, ...column].map(widthOf));
    const nextWord = UNSPACED.test(below.text) ? 1 : (below.text.split(" ")[0]?.length ?? 0) + 1;
    const needed = widthOf(above) + (widthOf(below) * nextWord) / below.text.length;
    return !isAcrossColumns && needed > widest && widest > NARROWEST_COLUMN * above.size;
  };
}

function cellsOf(runs: readonly Run[]): Cell[] {
  const wraps = wrapTest(runs);
  const groups = stacksOf(runs).flatMap((stack) => {
    const parts: Run[][] = [];
    for (const [at, run] of stack.entries()) {
      const above = stack[at - 1];
      if (above && stack.length <= MOST_LINES && wraps(above, run)) parts.at(-1)?.push(run);
      else parts.push([run]);
    }
    return parts;
  });
  const cells = groups.map(cellOf);
  return cells.flatMap((cell, at) =>
    areSideBySide(cell, cells[at - 1]) || areSideBySide(cell, cells[at + 1])
      ? cell
      : (groups[at] ?? []).map((line) => cellOf([line])),
  );
}

function inRows(cells: readonly Cell[]): Cell[][] {
  const rows: Cell[][] = [];
  for (const cell of cells) {
    const row = rows.at(-1);
    const fits = row?.some((it) => areSideBySide(cell, it)) && row.every((it) => overlapOf(it, cell) <= 0);
    if (fits) row?.push(cell);
    else rows.push([cell]);
  }
  return rows;
}

export function rowsOf(runs: readonly Run[]): Cell[][] {
  const drawn = inRows(cellsOf(runs));
  if (drawn.filter(({ length }) => length > 1).length >= drawn.length / 4) return drawn;
  // The file draws one column after the other, so only the positions show what belongs together.
  const lines = runs.map((run) => cellOf([run])).sort((a, b) => a.y - b.y);
  const placed = inRows(lines).map((row) => row.sort((a, b) => a.left - b.left));
  const holdPairs = lines.filter(({ text }) => / [-–—=] |: /.test(text)).length > lines.length / 2;
  return holdPairs ? drawn : placed;
}
