import { groupedBy } from "@/lib/grouped-by";
import { remembered } from "@/lib/remembered";
import { parseTerm } from "@/lib/text/notation/parse-term";
import type { Wording } from "./concept";
import type { LexiconLanguage } from "./languages";
import { wordingsIn } from "./lexicon";
import { spellingKey } from "./matching/match-keys";

const withReadingsByKey = remembered((language: LexiconLanguage) =>
  groupedBy(
    [...wordingsIn(language).values()].filter(({ reading }) => reading),
    ({ term }) => spellingKey(term, language),
  ),
);

/**
 * The reading of a list's term, whose sense has this wording. A synonym is read differently, so it gets a reading
 * only if it is the term of other concepts and all of them read it alike.
 */
export function readingOf(term: string, wording: Wording, language: LexiconLanguage): string | undefined {
  const byKey = withReadingsByKey(language);
  if (byKey.size === 0) return undefined;
  const namesakes = byKey.get(spellingKey(parseTerm(term, language).headword, language)) ?? [];
  if (namesakes.includes(wording)) return wording.reading;
  const [reading, other] = new Set(namesakes.map((it) => it.reading));
  return other ? undefined : reading;
}
