import "server-only";
import tables from "./generated/tables.json";

const TEXTS: Partial<Record<string, string>> = tables;

/** The rows of a file in `data/`, without its header. A row may lack its last cells if they are empty. */
export function rowsOf(path: string): string[][] {
  const [, ...lines] = (TEXTS[path] ?? "").split(/\r?\n/);
  return lines.filter(Boolean).map((line) => line.split("\t"));
}

/** Reads a cell that holds several items. */
export function itemsOf(cell: string, separator: " " | ";"): string[] {
  return cell
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
