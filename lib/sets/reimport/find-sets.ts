import { groupedBy } from "@/lib/grouped-by";
import type { ImportedWord } from "@/lib/import/imported-word";
import type { ListLanguages } from "@/lib/import/sheet";
import { bestOf } from "@/lib/import/tally";
import { LIMITS } from "@/lib/limits";
import type { Entry } from "../entry";
import { byPairInAnyCase } from "../match";
import type { SetDetails } from "../set-details";

/** A set that the teacher has already. */
export interface KnownSet extends SetDetails {
  id: string;
  isShared?: boolean;
  entries: Entry[];
}

/** The words of a list that go into one set. */
export interface WordGroup {
  title: string;
  topic: string;
  words: ImportedWord[];
}

/** A set that holds at least half of a group's words, or half of whose own words are in the group. */
export interface Likeness {
  set: KnownSet;
  shared: number;
  hasSameTitle: boolean;
}

/** A set with a different title must share this many words with the list, since fewer may be a coincidence. */
const FEWEST_SHARED = 3;

/** Groups words by topic, ignoring letter case. Words with no topic go under `title`. */
export function groupsByTopic(words: readonly ImportedWord[], title: string): WordGroup[] {
  const titleOf = ({ topic = title }: Partial<ImportedWord>): string =>
    topic.slice(0, LIMITS.nameLength).trim();
  return [...groupedBy(words, (word) => titleOf(word).toLowerCase()).values()].map((group) => {
    const [first = {}] = group as Partial<ImportedWord>[];
    return { title: titleOf(first), topic: first.topic ? titleOf(first) : "", words: group };
  });
}

/** Returns a function that finds the set most like a group: one with its title, or else with most of its words. */
export function likenessFinder(sets: readonly KnownSet[]): (group: WordGroup) => Likeness | undefined {
  const holders = groupedBy(
    sets.flatMap((set) => {
      // A list of bare terms is like the set that was made from it and then had its translations filled in.
      const bare = set.entries.map(({ term }) => ({ term, translation: "" }));
      return [...new Set([...set.entries, ...bare].map(byPairInAnyCase))].map((key) => ({ set, key }));
    }),
    ({ key }) => key,
  );
  return ({ title, words }) => {
    const counts = new Map<KnownSet, number>();
    for (const { set } of words.flatMap((word) => holders.get(byPairInAnyCase(word)) ?? [])) {
      counts.set(set, (counts.get(set) ?? 0) + 1);
    }
    const alike = sets.flatMap((set): Likeness[] => {
      const shared = counts.get(set) ?? 0;
      const hasSameTitle = set.title.toLowerCase() === title.toLowerCase();
      const isHalf = 2 * shared >= Math.min(words.length, set.entries.length);
      return isHalf && shared >= (hasSameTitle ? 1 : FEWEST_SHARED) ? [{ set, shared, hasSameTitle }] : [];
    });
    return bestOf(alike, ({ shared, hasSameTitle }) => shared + (hasSameTitle ? LIMITS.fileRows : 0));
  };
}

/**
 * A list that resembles an existing set takes that set's languages, rather than those of the teacher's latest set.
 */
export function languagesOfLikeSet(
  groups: readonly WordGroup[],
  sets: readonly KnownSet[],
): ListLanguages | undefined {
  const find = likenessFinder(sets);
  const set = bestOf(
    groups.flatMap((group) => find(group) ?? []),
    ({ shared }) => shared,
  )?.set;
  return set && { language: set.language, translationLanguage: set.translationLanguage };
}
