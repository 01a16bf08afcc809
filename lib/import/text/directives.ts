import { OWN_COMMENT, readExportedDetails } from "../columns/own-export";
import type { Role } from "../columns/roles";
import type { ExportedDetails } from "../sheet";

/** What the lines at the top of a file say about it: Excel's `sep=`, Anki's `#name:value`, and our comments. */
export interface Directives {
  lineCount: number;
  separator?: string;
  /** The line of column names is not split yet, because the stated separator may be wrong. */
  columns?: string;
  claims: Record<number, Role>;
  details?: ExportedDetails;
}

const SEP_LINE = /^"?sep=(.)"?[\s,;]*$/i;
const ANKI_LINE =
  /^\s*"?#\s*(separator|html|columns|tags|deck|notetype|if matches|match scope|(?:guid|notetype|deck|tags) column)\s*:(.*)$/i;

const NAMED_SEPARATORS = new Map([
  ["tab", "\t"],
  ["comma", ","],
  ["semicolon", ";"],
  ["pipe", "|"],
  ["colon", ":"],
  ["space", " "],
]);

export function readDirectives(lines: readonly string[]): Directives {
  const found: Directives = { lineCount: 0, claims: {} };
  const comments = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const sep = SEP_LINE.exec(line);
    const [, key = "", value = ""] = ANKI_LINE.exec(line) ?? [];
    const isComment = line.startsWith(OWN_COMMENT);
    if (!sep && !key && !isComment) break;
    found.lineCount = index + 1;
    const name = key.toLowerCase();
    // Only the first word counts, because a spreadsheet that saved the file may have padded the line with
    // separators.
    const word = /^ *(\w+|.)/.exec(value)?.[1]?.toLowerCase() ?? "";
    if (isComment) {
      const colon = line.indexOf(":");
      comments.set(line.slice(OWN_COMMENT.length, colon), line.slice(colon + 1).trim());
    } else if (sep) found.separator = sep[1];
    else if (name === "separator") found.separator = NAMED_SEPARATORS.get(word) ?? word;
    else if (name === "columns") found.columns = value;
    else if (name.endsWith(" column") && Number(word) > 0) {
      found.claims[Number(word) - 1] = name === "deck column" ? "topic" : "ignore";
    }
  }
  return {
    ...found,
    columns: found.columns ?? comments.get("Columns"),
    details: readExportedDetails((name) => comments.get(name)),
  };
}
