import { isHeadingText } from "../headings";
import type { Row } from "../sheet";

/** A translation cannot end in a comma, in an open bracket or in one of these words. */
const UNFINISHED = /[,;/]$|\([^()]*$| (?:the|an?|of|and|or|und|oder|de|et|ou|y|и|или)$/;
/** A shorter line had room for another word, so it did not wrap. */
const FULL_LINE = 60;

/** Joins a line that has no separator to the row above it, if the page's width broke that row in two. */
export function joinWrappedLines(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const [text = ""] = row.cells;
    const follows = above && (above.continuedBy?.at(-1) ?? above.number) === row.number - 1;
    if (follows && above.cells.length > 1 && row.cells.length === 1 && !row.aside && !isHeadingText(text)) {
      const last = above.cells.at(-1)?.trim() ?? "";
      const isFull = above.cells.join(" ").length >= FULL_LINE && /^\s*[\p{Ll}(]/u.test(text);
      if (UNFINISHED.test(last.slice(-200)) || isFull) {
        above.cells.splice(-1, 1, `${last} ${text.trim()}`);
        (above.continuedBy ??= []).push(row.number);
        continue;
      }
    }
    joined.push(row);
  }
  return joined;
}
