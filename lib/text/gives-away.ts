import { remembered } from "@/lib/remembered";
import { canonicalLanguage } from "./language";
import { parseTerm } from "./notation/parse-term";
import { WORD_FORMS, type WordForms } from "./word-forms";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Marks that a writer may leave out: Hebrew and Arabic vowels, and the stress in Cyrillic. */
const OPTIONAL_MARKS = /[\u0591-\u05c7\u064b-\u065f\u0670]|\u0640|(?<=\p{sc=Cyrillic})\u0301/gu;
const SHORTEST_STEM = 3;
/** A word shorter than this is not sought inside other words, where it turns up by chance. */
const TELLING_LENGTH = 4;
const LONGEST_ENDING = 3;
/** A list's clues repeat the same few words, and each term meets several clues. */
const REMEMBERED_TEXTS = 5000;

/** Returns the word of a clue that gives the term away, if one does. */
export type GiveAwayTest = (term: string, clue: string) => string | undefined;

interface Word {
  written: string;
  /** In lower case, without marks that may be left out. */
  key: string;
  stems: string[];
}

function stemsOf(word: string, { endings = [], prefix, plainStems }: WordForms): string[] {
  const bare = prefix ? [word, word.replace(prefix, "")] : [word];
  const stems = bare.flatMap((form) =>
    endings
      .filter((ending) => form.endsWith(ending))
      .flatMap((ending) => {
        const stem = form.slice(0, -ending.length);
        return [stem, ...(plainStems?.(stem, ending) ?? [])];
      }),
  );
  return [...bare, ...stems].filter((stem) => stem === word || stem.length >= SHORTEST_STEM);
}

function isFormOf({ key: term, stems }: Word, { key: word, stems: others }: Word, forms: WordForms): boolean {
  if (term === word || forms.spacedSyllables) return term === word;
  if (forms.compounds && term.length >= TELLING_LENGTH && (word.startsWith(term) || word.endsWith(term)))
    return true;
  if (forms.endings) return others.some((stem) => stems.includes(stem));
  const isTelling = term.length >= (forms.tellingLength ?? TELLING_LENGTH);
  return isTelling && word.startsWith(term) && word.length - term.length <= LONGEST_ENDING;
}

/** The test goes by spelling alone: it knows regular endings, but not that "went" is a form of "go". */
export function giveAwayTest(language: string): GiveAwayTest {
  const tag = canonicalLanguage(language) ?? "und";
  const forms = WORD_FORMS[tag.split("-")[0] ?? ""] ?? {};
  const fold = (text: string): string =>
    text
      .normalize("NFKC")
      .toLocaleLowerCase(tag)
      .replace(OPTIONAL_MARKS, "")
      .replaceAll("ß", "ss")
      .replaceAll("ё", "е");
  const wordOf = remembered((written: string): Word => {
    const key = fold(written);
    return { written, key, stems: stemsOf(key, forms) };
  }, REMEMBERED_TEXTS);
  const wordsOf = remembered((text: string) => (text.match(WORD) ?? []).map(wordOf), REMEMBERED_TEXTS);

  /** Returns the search for one form of a term in a clue. */
  const searchFor = (variant: string): ((clue: string) => string | undefined) => {
    if (UNSPACED.test(variant)) {
      // A Japanese verb or adjective changes in the kana after its last kanji.
      const stem = variant.replace(/(?<=\p{sc=Han}\p{sc=Hiragana}*)[うくぐすつぬぶむるい]$/u, "");
      return (clue) => (wordOf(clue).key.includes(wordOf(stem).key) ? stem : undefined);
    }
    const all = wordsOf(variant);
    const content = all.filter(({ key }) => !forms.small?.includes(key));
    const parts = content.length > 0 ? content : all;
    const hasHalves = parts.length === 2 && !forms.spacedSyllables;
    return (clue) => {
      const found = parts.map((part) => wordsOf(clue).find((word) => isFormOf(part, word, forms))?.written);
      if (found.length > 0 && found.every(Boolean)) return found.join(" ");
      // Half of "guinea pig" gives it away; one word of a whole sentence does not.
      return hasHalves ? found.find((word) => word && word.length >= SHORTEST_STEM) : undefined;
    };
  };
  // A further form of one or two letters, or a small word, turns up in a clue by chance.
  const isTelling = (form: string, index: number): boolean =>
    index === 0 || UNSPACED.test(form) || !(form.length <= 2 || forms.small?.includes(form));
  const searchesFor = remembered(
    (term: string) => parseTerm(term, language).forms.filter(isTelling).map(searchFor),
    REMEMBERED_TEXTS,
  );

  return (term, clue) =>
    clue
      ? searchesFor(term)
          .map((search) => search(clue))
          .find(Boolean)
      : undefined;
}
