// Many browsers have no dictionaries for `hyphens: auto`, and the patterns are too large for a page: only the server imports this file.
import { LONG_WORD, type Breaks } from "./breaks";

type Hyphenator = typeof import("hyphen/de");

const PATTERNS: Record<string, () => Promise<{ default: Hyphenator }>> = {
  da: () => import("hyphen/da"),
  de: () => import("hyphen/de"),
  el: () => import("hyphen/el"),
  en: () => import("hyphen/en"),
  es: () => import("hyphen/es"),
  et: () => import("hyphen/et"),
  fi: () => import("hyphen/fi"),
  fr: () => import("hyphen/fr"),
  it: () => import("hyphen/it"),
  nb: () => import("hyphen/nb"),
  nl: () => import("hyphen/nl"),
  no: () => import("hyphen/nb"),
  pl: () => import("hyphen/pl"),
  pt: () => import("hyphen/pt"),
  ru: () => import("hyphen/ru"),
  sv: () => import("hyphen/sv"),
  tr: () => import("hyphen/tr"),
  uk: () => import("hyphen/uk"),
};

/** A learner cannot make sense of fewer letters on a line of their own. */
const SHORTEST_END = 3;
/** A longer run of letters is no word, and would be slow to work through. */
const LONGEST_WORD = 90;

function withoutShortEnds(syllables: string[]): string[] {
  const parts = [...syllables];
  while (parts.length > 1 && (parts[0] ?? "").length < SHORTEST_END)
    parts.unshift(parts.splice(0, 2).join(""));
  while (parts.length > 1 && (parts.at(-1) ?? "").length < SHORTEST_END)
    parts.push(parts.splice(-2).join(""));
  return parts;
}

/** Finds where the long words of a text may be hyphenated. A language without patterns has no such places. */
export async function breaksIn(text: string, language: string): Promise<Breaks> {
  const words = [...new Set(text.match(LONG_WORD))].filter(({ length }) => length <= LONGEST_WORD);
  const load = PATTERNS[/^[a-z]{2}\b/.exec(language)?.[0] ?? ""];
  if (!load || words.length === 0) return [];
  const { hyphenateSync } = (await load()).default;
  return words
    .map((word) => withoutShortEnds(hyphenateSync(word, { hyphenChar: "-" }).split("-")))
    .filter((parts) => parts.length > 1);
}

interface Word {
  term: string;
  language: string;
  translation: string;
  translationLanguage: string;
  definition: string;
  related: string[];
  example?: string;
}

/** Gives a word the `breaks` of its texts. Most words need none, and are sent as they are. */
export async function withBreaks<T extends Word>(word: T): Promise<T & { breaks?: Breaks }> {
  const { term, definition, example = "", related } = word;
  const breaks = [
    ...(await breaksIn([term, definition, example, ...related].join(" "), word.language)),
    ...(await breaksIn(word.translation, word.translationLanguage)),
  ];
  return breaks.length > 0 ? { ...word, breaks } : word;
}
