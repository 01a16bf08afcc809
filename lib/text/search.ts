/** Drops accents and letter case for a search, which should find too much rather than too little. */
export function searchKey(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .toUpperCase();
}
