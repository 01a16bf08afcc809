/** Text as a search compares it. Unlike an answer, a search should find too much rather than too little. */
export function searchKey(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .toUpperCase();
}
