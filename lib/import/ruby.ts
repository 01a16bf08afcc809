/**
 * Writes text and the small reading above it as Anki does, `漢字[かんじ]`. The space keeps the reading from reaching
 * back over characters that have none.
 */
export function withRuby(before: string, base: string, reading: string): string {
  if (!reading.trim() || !base.trim()) return before + base;
  return `${before}${/\p{sc=Han}$/u.test(before.slice(-2)) ? " " : ""}${base.trim()}[${reading.trim()}]`;
}
