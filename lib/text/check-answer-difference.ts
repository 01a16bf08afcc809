import { diffArrays } from "diff";
import { withoutArticle } from "./articles";
import { answersIn, checkAnswer } from "./check-answer";
import { canonicalLanguage } from "./language";

/** A run of letters that the typed and the expected text either share or do not. */
export interface Piece {
  text: string;
  differs: boolean;
}

export interface Difference {
  typed: Piece[];
  expected: Piece[];
}

/** With less than this in common, the whole answer is marked as different, because letters match only by chance. */
const LEAST_IN_COMMON = 0.5;

/** Splits text into letters, keeping each accent with its letter. */
const lettersOf = (text: string): string[] =>
  text
    .trim()
    .normalize("NFC")
    .match(/\P{M}\p{M}*/gu) ?? [];

function compared(typed: string, expected: string, language: string): Difference & { likeness: number } {
  const lower = (letter: string): string => letter.toLocaleLowerCase(canonicalLanguage(language));
  const [given, wanted] = [lettersOf(typed), lettersOf(expected)];
  const changes = diffArrays(given, wanted, {
    comparator: (a, b) =>
      lower(a) === lower(b) || (/\P{ASCII}/u.test(b) && checkAnswer(a, b, language) === "right"),
  });
  // The pieces are cut from each side's own letters, so that each keeps its capitals.
  const pieces = (letters: string[], other: "added" | "removed"): Piece[] => {
    let at = 0;
    return changes
      .filter((change) => !change[other])
      .map(({ count, added, removed }) => ({
        text: letters.slice(at, (at += count)).join(""),
        differs: added || removed,
      }));
  };
  const common = changes.reduce((sum, it) => sum + (it.added || it.removed ? 0 : it.count), 0);
  const likeness = (2 * common) / Math.max(1, given.length + wanted.length);
  return { typed: pieces(given, "added"), expected: pieces(wanted, "removed"), likeness };
}

/** What was typed beside the accepted answer that is most like it, with the letters that differ. */
export function differenceOf(typed: string, accepted: string[], language: string): Difference {
  const answers = accepted.flatMap((entry) => answersIn(entry, language));
  // An article that was left out is no mistake, so it is not marked as one.
  const hasArticle = withoutArticle(typed.trim(), language) !== typed.trim();
  const [nearest] = answers
    .map((answer) => compared(typed, hasArticle ? answer : withoutArticle(answer, language), language))
    .sort((a, b) => b.likeness - a.likeness);
  if (nearest && nearest.likeness >= LEAST_IN_COMMON)
    return { typed: nearest.typed, expected: nearest.expected };
  return {
    typed: [{ text: typed.trim(), differs: true }],
    expected: [{ text: answers[0] ?? "", differs: true }],
  };
}
