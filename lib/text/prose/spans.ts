import { UNSPACED } from "./unspaced";

/** Where a part of a text starts and ends. */
export type Span = [start: number, end: number];

const SENTENCE_END = /[.!?…؟](?: ?[»”]|["“’)])?(?= (?![\p{Ll},;])|$)|[。！？][」』”]?|\n/gu;
const ABBREVIATION =
  /(?<![\p{L}'’])(?:\p{Lu}|Mrs?|Ms|Dr|Dra|St|Ste|Mme|Mlle|MM|Sr|Sra|Srta|Prof|Sig|Hr|Fr|Nr|bzw|ca|vs|e\.g|i\.e|z|ул|г)$/u;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c]*(?:[-'’][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*/gu;
/** The small words that these languages write onto the next: "l'école", "dell'anno". */
const ELIDED = /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|un|(?:d[ae]|a|ne|su|que)ll|quest)['’](?=\p{L})/iu;
const ELIDING = ["fr", "it", "ca"];
/** A text without full stops is cut into parts of this length, which are still of use as examples. */
const LONGEST_SENTENCE = 400;

function cutToLength(text: string, [start, end]: Span): Span[] {
  const spans: Span[] = [];
  while (end - start > LONGEST_SENTENCE) {
    const part = text.slice(start, start + LONGEST_SENTENCE);
    const cuts = [/^.{200,}[,;:，、]/s, /^.+ /s, /^.+[^\ud800-\udbff]/s].map(
      (it) => it.exec(part)?.[0].length,
    );
    const cut = start + (cuts.find(Boolean) ?? LONGEST_SENTENCE);
    spans.push([start, cut]);
    start = cut;
  }
  return [...spans, [start, end]];
}

/** The sentences of a text whose only line breaks are between paragraphs. Together they cover all of it. */
export function sentenceSpans(text: string, language: string): Span[] {
  const ends = [...text.matchAll(SENTENCE_END)].flatMap(({ 0: mark, index }) => {
    const before = text.slice(Math.max(0, index - 6), index);
    // German writes "am 3. Mai".
    const isOrdinal = language.startsWith("de") && /(?<!\d)\d\d?$/.test(before);
    return mark === "." && (isOrdinal || ABBREVIATION.test(before)) ? [] : index + mark.length;
  });
  return [...ends, text.length]
    .map((end, at): Span => [ends[at - 1] ?? 0, end])
    .filter(([start, end]) => end > start)
    .flatMap((span) => cutToLength(text, span));
}

let segmenter: Intl.Segmenter | undefined;

/** The words of one sentence. */
export function wordSpans(sentence: string, language: string): Span[] {
  if (UNSPACED.test(sentence)) {
    segmenter ??= new Intl.Segmenter("ja", { granularity: "word" });
    return [...segmenter.segment(sentence)]
      .filter(({ isWordLike }) => isWordLike)
      .map(({ index, segment }) => [index, index + segment.length]);
  }
  const elides = ELIDING.includes(language.slice(0, 2));
  return [...sentence.matchAll(WORD)].flatMap(({ 0: word, index }): Span[] => {
    const split = index + ((elides && ELIDED.exec(word)?.[0].length) || 0);
    const rest: Span = [split, index + word.length];
    return split > index ? [[index, split], rest] : [rest];
  });
}
