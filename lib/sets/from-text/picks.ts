// What a teacher has tapped in a passage. This runs in the browser.
import { LIMITS } from "@/lib/limits";
import type { Span } from "@/lib/text/prose/spans";

export const PICKS_AT_ONCE = 200;

/** A word or a phrase of the text, with what the teacher has changed about it. */
export interface Pick {
  span: Span;
  term?: string;
  translation?: string;
  senseId?: string;
}

interface Text {
  text: string;
  sentences: Span[];
  words: Span[];
}

function overlap(a: Span, b: Span): boolean {
  return a[0] < b[1] && b[0] < a[1];
}

/** The index of the last span that starts at or before a place in the text. */
export function indexAt(spans: readonly Span[], place: number): number {
  let [low, high] = [0, spans.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((spans[middle]?.[0] ?? 0) <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function sentenceAt({ sentences }: Text, place: number): Span {
  return sentences[indexAt(sentences, place)] ?? [0, 0];
}

export function wordsIn({ words }: Text, [start, end]: Span): Span[] {
  return words.slice(indexAt(words, start), indexAt(words, end - 1) + 1);
}

function canJoin(passage: Text, first: Span, second: Span): boolean {
  const gap = second[0] - first[1];
  if (gap !== 0 && !(gap === 1 && passage.text[first[1]] === " ")) return false;
  return second[1] - first[0] <= LIMITS.termLength && second[1] <= sentenceAt(passage, first[0])[1];
}

/**
 * A tap takes a word, or the suggested phrase that it is in, and joins it to a pick beside it. A second tap gives it
 * back. The newest pick comes first.
 */
export function afterTap(
  passage: Text,
  picks: readonly Pick[],
  word: Span,
  suggested: readonly Span[],
): Pick[] {
  const phrase = suggested.find((span) => overlap(span, word));
  const taken = picks.find(({ span }) => overlap(span, word));
  if (taken) {
    const given = phrase && String(phrase) === String(taken.span) ? phrase : word;
    const words = wordsIn(passage, taken.span);
    const rests = [words.filter(([, end]) => end <= given[0]), words.filter(([start]) => start >= given[1])];
    const kept = rests.flatMap((rest): Pick[] =>
      rest[0] ? [{ span: [rest[0][0], rest.at(-1)?.[1] ?? 0] }] : [],
    );
    return picks.flatMap((pick) => (pick === taken ? kept : pick));
  }
  let span = phrase && !picks.some((pick) => overlap(pick.span, phrase)) ? phrase : word;
  // A pick that the teacher has worked on is left as it is.
  for (const { span: other } of picks.filter((it) => !it.term && !it.translation)) {
    if (canJoin(passage, other, span)) span = [other[0], span[1]];
    else if (canJoin(passage, span, other)) span = [span[0], other[1]];
  }
  return [{ span }, ...picks.filter((pick) => !overlap(pick.span, span))];
}

/** The suggestions that no pick touches. */
export function untaken(suggested: readonly Span[], picks: readonly Pick[]): Span[] {
  const taken = picks.map(({ span }) => span).sort((a, b) => a[0] - b[0]);
  return suggested.filter((span) => !overlap(taken[indexAt(taken, span[1] - 1)] ?? [0, 0], span));
}

/** Finds the picks again in a text that was edited. One whose words are gone is dropped. */
export function carriedOver(picks: readonly Pick[], from: Text, to: Text): Pick[] {
  if (from.text === to.text) return [...picks];
  const carried = picks.flatMap((pick): Pick[] => {
    const [start, end] = pick.span;
    const sentence = sentenceAt(from, start);
    const moved = to.text.indexOf(from.text.slice(...sentence));
    const written = from.text.slice(start, end);
    const alone = (): number | undefined => to.words.find(([at]) => to.text.startsWith(written, at))?.[0];
    const at = moved < 0 ? alone() : moved + start - sentence[0];
    return at === undefined ? [] : [{ ...pick, span: [at, at + written.length] }];
  });
  return [...new Map(carried.map((pick) => [pick.span[0], pick])).values()];
}
