/**
 * One line of text as it is stored: composed (NFC), with single spaces and none at the ends. Control
 * characters and broken surrogate pairs, which Postgres refuses, become spaces.
 */
export function cleanText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufeff \u2028\u2029]+/gu, " ")
    .trim()
    .normalize("NFC");
}
