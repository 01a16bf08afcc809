import type { Row } from "../sheet";
import { checkRowCount } from "../unreadable";
import { SEPARATORS, spellingsOf } from "./separators";

function unquoted(cell: string): string {
  const text = cell.trim();
  return /^"(?:[^"]|""){1,4000}"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

function isInBrackets(line: string, at: number): boolean {
  const opened = line.lastIndexOf("(", at);
  return opened > line.lastIndexOf(")", at) && line.includes(")", at);
}

function splitOnce(line: string, spellings: readonly RegExp[]): string[] {
  // The space lets "Hund -" count as a word whose translation is still missing.
  const padded = `${line} `;
  for (const spelling of spellings) {
    const first = spelling.exec(padded);
    if (!first) continue;
    // "gehen (ging - gegangen) - to go"
    const from = isInBrackets(line, first.index) ? line.indexOf(")", first.index) : 0;
    const found = spelling.exec(padded.slice(from));
    if (found) return [line.slice(0, from + found.index), line.slice(from + found.index + found[0].length)];
  }
  return [line];
}

/** A typed separator splits a line once: any more of it belong to the translation. */
export function splitTyped(lines: readonly string[], separator: string): Row[] {
  const isByLine = separator === SEPARATORS.line;
  const spellings = separator ? spellingsOf(separator) : [];
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const front = isByLine ? rows.at(-1)?.cells : undefined;
    if (front?.length === 1) front.push(line);
    else rows.push({ number: index + 1, cells: splitOnce(line.trim(), spellings).map(unquoted) });
    checkRowCount(rows.length);
  }
  return rows;
}
