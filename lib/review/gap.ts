import { withoutArticle } from "@/lib/text/articles";
import { answersIn } from "@/lib/text/check-answer";
import { giveAwayTest } from "@/lib/text/gives-away";
import type { StudyWord } from "./study-word";

const BLANK = "_____";
/** Where a word can stand inside a run of letters: scripts without spaces, and Korean with its particles. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

export interface Gap {
  text: string;
  /** The word as the sentence has it, which may be inflected. */
  answer: string;
}

function patternFor(form: string): RegExp {
  const literal = form.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(UNSPACED.test(form) ? literal : `(?<![\\p{L}\\p{M}])${literal}(?![\\p{L}\\p{M}])`, "giu");
}

/** The text with the word blanked out wherever it stands, or undefined if it is not found there. */
export function gapIn(
  text: string,
  { term, language, inExample = "" }: Pick<StudyWord, "term" | "language" | "inExample">,
): Gap | undefined {
  const forms = answersIn(term, language).map((form) => withoutArticle(form, language));
  const find = giveAwayTest(language);
  // Inflected forms are sought only for single words, since in a phrase just one word might be found and blanked.
  const inflected = forms.filter((form) => !form.includes(" ")).flatMap((form) => find(form, text) ?? []);
  const patterns = [...forms, inExample, ...inflected].filter(Boolean).map(patternFor);
  const answer = patterns.map((pattern) => text.match(pattern)?.[0]).find(Boolean);
  if (!answer) return undefined;
  return { text: patterns.reduce((rest, pattern) => rest.replace(pattern, BLANK), text), answer };
}
