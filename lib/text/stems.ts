// Sentence stems as a teacher types them: one a line, with the words that finish it after a colon.
import { cleanText } from "./clean";

/** The kinds of word that have stems of their own. The stems for `other` suit any word. */
export const STEM_KINDS = ["noun", "verb", "adjective", "other"] as const;
export type StemKind = (typeof STEM_KINDS)[number];

export interface Stem {
  /** It has one gap, marked "…". */
  text: string;
  endings: string[];
}

export type Stems = Record<StemKind, Stem[]>;

export function byKind<Value>(valueOf: (kind: StemKind) => Value): Record<StemKind, Value> {
  return {
    noun: valueOf("noun"),
    verb: valueOf("verb"),
    adjective: valueOf("adjective"),
    other: valueOf("other"),
  };
}

export function stemKindOf(partOfSpeech: string): StemKind {
  return STEM_KINDS.find((kind) => kind === partOfSpeech) ?? "other";
}

const SEPARATORS = /[,;/|、，；،؛]/;

function parseLine(typed: string): Stem {
  const line = typed.replace(/\.{3,}|…+|_{2,}/g, "…");
  // With no colon, a list that follows the gap is taken for the endings: "It is … big, small".
  const listAfterGap = SEPARATORS.test(line.split("…")[1] ?? "") ? line.indexOf("…") + 1 : line.length;
  const colon = line.search(/[:：]/);
  const text = line.slice(0, colon < 0 ? listAfterGap : colon).trim();
  const endings = line.slice(colon < 0 ? listAfterGap : colon + 1).split(SEPARATORS);
  return {
    text: text.includes("…") ? text : `${text} …`.trim(),
    endings: [...new Set(endings.map((ending) => ending.trim()).filter(Boolean))],
  };
}

export function parseStems(text: string): Stem[] {
  return text
    .split(/[\r\n]+/)
    .map(cleanText)
    .filter(Boolean)
    .map(parseLine);
}

/** The line that `parseStems` reads back. */
export function stemLine({ text, endings }: Stem): string {
  return endings.length > 0 || SEPARATORS.test(text) ? `${text} : ${endings.join(", ")}`.trim() : text;
}
