import type { ListLanguages } from "@/lib/import/sheet";
import { isSameEntry, type Entry } from "../entry";
import type { ImportRequest } from "../import-words";
import { byPairInAnyCase, matchDrafts, overlay, type Incoming } from "../match";
import { setNamed } from "../set-details";
import { likenessFinder, type KnownSet, type Likeness, type WordGroup } from "./find-sets";
import { likelyMatches, type LikelyMatch, type NewWord } from "./likely-matches";

/** A list, and where the teacher wants it. */
export interface ListImport {
  into: "new" | "topics" | KnownSet;
  groups: WordGroup[];
  languages: ListLanguages;
  cefr?: string | null;
}

/** Whether the teacher accepted each offer, keyed by the offer's `key`. */
export type OfferAnswers = Readonly<Record<string, boolean>>;

interface Offer {
  key: string;
  isTaken: boolean;
}

/** An offer to update an existing set that resembles a group of words, instead of making a new set. */
export type SetOffer = Offer & Likeness & { group: WordGroup };
/** An offer to update an entry that resembles a word, instead of adding the word. `title` names the word's set. */
export type WordOffer = Offer & LikelyMatch & { title: string };

export interface EntryChange {
  before: Entry;
  after: Entry;
  /** The title of the set that the entry moves from. */
  movedFrom?: string;
}

export interface SetChanges {
  group: WordGroup;
  /** Missing for a set that will be made. */
  set?: KnownSet;
  added: Incoming[];
  changed: EntryChange[];
  unchanged: number;
  /** The set's entries that are not in the list. The import does not remove them. */
  left: Entry[];
  /** The group's words, each naming the entry that it updates. */
  drafts: Incoming[];
}

export interface Comparison {
  sets: SetChanges[];
  setOffers: SetOffer[];
  wordOffers: WordOffer[];
}

function chooseSets(
  { into, groups, languages }: ListImport,
  known: readonly KnownSet[],
  answers: OfferAnswers,
): { targets: (KnownSet | undefined)[]; setOffers: SetOffer[] } {
  if (typeof into === "object") return { targets: [into], setOffers: [] };
  const targets = groups.map(({ title }) =>
    into === "topics" ? setNamed(known, { title, ...languages }) : undefined,
  );
  const findLike = likenessFinder(
    known.filter(
      (set) =>
        !targets.includes(set) &&
        set.language === languages.language &&
        set.translationLanguage === languages.translationLanguage,
    ),
  );
  const setOffers: SetOffer[] = [];
  for (const [index, group] of groups.entries()) {
    const like = targets[index] ? undefined : findLike(group);
    if (!like || setOffers.some(({ set }) => set === like.set)) continue;
    const key = `${like.set.id}\n${group.title}`;
    const isTaken = answers[key] ?? like.hasSameTitle;
    setOffers.push({ ...like, group, key, isTaken });
    if (isTaken) targets[index] = like.set;
  }
  return { targets, setOffers };
}

/** What importing a list will add, change and leave, and the likely matches that the teacher may take or refuse. */
export function compareImport(
  list: ListImport,
  known: readonly KnownSet[],
  answers: OfferAnswers = {},
): Comparison {
  const { targets, setOffers } = chooseSets(list, known, answers);
  const matched = list.groups.map((group, index) => {
    const set = targets[index];
    const words = matchDrafts(set?.entries ?? [], group.words).map((match) => ({ ...match, set }));
    return { group, set, words };
  });
  const words = matched.flatMap((it) => it.words);
  const used = new Set(words.map(({ entry }) => entry));
  const titles = new Map<NewWord, string>(
    matched.flatMap(({ group, set, words }) => words.map((word) => [word, set?.title ?? group.title])),
  );
  const wordOffers = likelyMatches(
    words.filter(({ entry }) => !entry),
    targets.flatMap((set) => set?.entries.flatMap((entry) => (used.has(entry) ? [] : { entry, set })) ?? []),
  ).map((match): WordOffer => {
    const key = `${match.left.entry.id}\n${byPairInAnyCase(match.word.draft)}`;
    return { ...match, key, title: titles.get(match.word) ?? "", isTaken: answers[key] ?? match.isProbable };
  });
  const taken = new Map(wordOffers.filter(({ isTaken }) => isTaken).map(({ word, left }) => [word, left]));
  for (const { entry } of taken.values()) used.add(entry);

  const sets = matched.map(({ group, set, words }): SetChanges => {
    const left = set?.entries.filter((entry) => !used.has(entry)) ?? [];
    const changes: SetChanges = { group, set, added: [], changed: [], unchanged: 0, left, drafts: [] };
    for (const word of words) {
      const likely = taken.get(word);
      const before = word.entry ?? likely?.entry;
      const after = before && overlay(before, word.draft);
      const movedFrom = likely && likely.set !== set ? likely.set.title : undefined;
      changes.drafts.push({ ...word.draft, replaces: before?.id ?? null });
      if (!before || !after) changes.added.push(word.draft);
      else if (movedFrom || !isSameEntry(before, after)) changes.changed.push({ before, after, movedFrom });
      else changes.unchanged++;
    }
    return changes;
  });
  return { sets, setOffers, wordOffers };
}

/** Builds the request that makes exactly the changes that the comparison shows. */
export function requestOf({ into, languages, cefr }: ListImport, { sets }: Comparison): ImportRequest {
  const topics = sets.map(({ group: { title, topic }, set, drafts }) => ({
    title,
    topic,
    ...languages,
    cefr,
    setId: set?.id,
    entries: drafts,
  }));
  const [only] = topics;
  if (into === "topics" || !only) return { into: "topics", sets: topics };
  return only.setId ? { into: "set", setId: only.setId, entries: only.entries } : { into: "new", set: only };
}
