/**
 * The long words of some texts, each cut where a hyphen may go. They travel beside the texts, so that no soft hyphen
 * can reach an answer, a voice or an export.
 */
export type Breaks = string[][];

/** A shorter word fits the narrowest column of any page. */
export const LONG_WORD = /[\p{L}\p{M}]{10,}/gu;

/** The positions in a text before which a line may end with a hyphen. */
export function breakPoints(text: string, breaks: Breaks = []): number[] {
  return [...text.matchAll(LONG_WORD)].flatMap(({ 0: word, index }) => {
    const parts = breaks.find((it) => it.join("") === word) ?? [];
    return parts.slice(1).map((_, at) => index + parts.slice(0, at + 1).join("").length);
  });
}
