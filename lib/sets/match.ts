import { groupedBy } from "@/lib/grouped-by";
import { meaningKey } from "@/lib/import/imported-word";
import {
  BLANK_ENTRY,
  ENTRY_FIELDS,
  isSameEntry,
  type Entry,
  type EntryDraft,
  type EntryFields,
} from "./entry";

export interface Incoming extends EntryDraft {
  /** Drafts from another of the teacher's sets bring their pictures. */
  pictureId?: string | null;
  /** What the preview settled: the entry that the draft updates, or null for a new word. */
  replaces?: string | null;
  /** The fields of that entry that the preview showed changing, with their values before. No others are changed. */
  seen?: Partial<EntryFields>;
}

export interface ImportPlan {
  added: Omit<Entry, "id">[];
  updated: Entry[];
  unchanged: number;
}

/** Copies the draft's fields over the base, except blank ones, so that an empty cell erases nothing. */
export function overlay<Base extends Incoming>(base: Base, draft: Incoming): Base {
  const given = ENTRY_FIELDS.filter((field) => String(draft[field] ?? "") !== "");
  return { ...base, ...Object.fromEntries(given.map((field) => [field, draft[field]])) };
}

// Stored text holds no line break, so a line break can separate the fields of a key.
const byTerm = ({ term }: Incoming): string => term;
const byPair = ({ term, translation }: Incoming): string => `${term}\n${translation}`;
export const byPairInAnyCase = (word: Incoming): string => byPair(word).toLowerCase();
/**
 * Letter case is ignored only in phrases: "Essen" and "essen" are two words, but "Der Hund" and "der Hund" are one.
 */
const byPhraseInAnyCase = ({ term }: Incoming): string => (term.includes(" ") ? term.toLowerCase() : term);

/**
 * Merges a list's repeated words, and pairs each word with the entry that it updates. That entry has the same term
 * and translation in any letter case, or else the same term if it is unique in both the list and the set. A word
 * with no entry is new.
 */
export function matchDrafts(
  entries: readonly Entry[],
  incoming: readonly Incoming[],
): { draft: Incoming; entry?: Entry }[] {
  const drafts = [...groupedBy(incoming, meaningKey).values()].map((repeats) => repeats.reduce(overlay));
  const free = new Set(entries);
  const matches = new Map<Incoming, Entry>();
  const match = (
    candidates: Incoming[],
    keyOf: (draft: Incoming) => string,
    entryKeyOf: (entry: Entry) => string = keyOf,
  ): void => {
    const waiting = groupedBy(free, entryKeyOf);
    for (const draft of candidates) {
      const entry = matches.has(draft) ? undefined : waiting.get(keyOf(draft))?.shift();
      if (!entry) continue;
      matches.set(draft, entry);
      free.delete(entry);
    }
  };
  // A word that the preview showed as new may match only an entry with the same meaning, as when a request is
  // repeated.
  const open = drafts.filter(({ replaces }) => replaces !== null);
  const uniqueBy = (keyOf: typeof byTerm): Incoming[] => {
    const sides = [groupedBy(entries, keyOf), groupedBy(drafts, keyOf)];
    return open.filter((draft) => sides.every((side) => side.get(keyOf(draft))?.length === 1));
  };
  match(drafts, meaningKey);
  match(
    open,
    ({ replaces }) => replaces ?? "",
    ({ id }) => id,
  );
  match(open, byPair);
  match(open, byPairInAnyCase);
  match(uniqueBy(byTerm), byTerm);
  match(uniqueBy(byPhraseInAnyCase), byPhraseInAnyCase);
  return drafts.map((draft) => ({ draft, entry: matches.get(draft) }));
}

/** Works out which entries an import adds, updates and leaves unchanged. */
export function planImport(entries: readonly Entry[], incoming: readonly Incoming[]): ImportPlan {
  const plan: ImportPlan = { added: [], updated: [], unchanged: 0 };
  for (const { draft, entry } of matchDrafts(entries, incoming)) {
    if (!entry) plan.added.push(overlay(BLANK_ENTRY, draft));
    else if (isSameEntry(entry, overlay(entry, draft))) plan.unchanged++;
    else plan.updated.push(overlay(entry, draft));
  }
  return plan;
}
