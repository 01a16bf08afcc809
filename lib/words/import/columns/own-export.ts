import { HEADERS } from "@/lib/words/export/columns";

const OWN_HEADERS = Object.values(HEADERS);

/** Whether a row is the header of a file that we exported, whose cells must come back to the letter. */
export function isOwnHeader(cells: readonly string[]): boolean {
  return OWN_HEADERS.every((header) => cells.includes(header));
}
