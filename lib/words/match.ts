import { BLANK_ENTRY, ENTRY_FIELDS, isSameEntry, type Entry, type EntryDraft } from "./entry";
import { meaningKey } from "./import/imported-word";

/** Drafts from another of the teacher's sets bring their pictures. */
export type Incoming = EntryDraft & Partial<Pick<Entry, "pictureId">>;

export interface ImportPlan {
  added: Omit<Entry, "id">[];
  updated: Entry[];
  unchanged: number;
}

/** A blank cell erases nothing. */
function overlay<Base extends Incoming>(base: Base, draft: Incoming): Base {
  const given = ENTRY_FIELDS.filter((field) => String(draft[field] ?? "") !== "");
  return { ...base, ...Object.fromEntries(given.map((field) => [field, draft[field]])) };
}

// Stored text holds no line break, so it can part the fields of a key.
const byTerm = ({ term }: Incoming): string => term;
const byPair = ({ term, translation }: Incoming): string => `${term}\n${translation}`;

function group<Item extends Incoming>(items: Iterable<Item>, keyOf: typeof byTerm): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * What an import does to a set. A draft updates the entry with its term and translation, or else the one with
 * its term if neither side has that term twice. Any other draft is a new word.
 */
export function planImport(entries: readonly Entry[], incoming: readonly Incoming[]): ImportPlan {
  const drafts = [...group(incoming, meaningKey).values()].map((repeats) => repeats.reduce(overlay));
  const free = new Set(entries);
  const matches = new Map<Incoming, Entry>();
  const match = (keyOf: typeof byTerm, candidates: Incoming[]): void => {
    const waiting = group(free, keyOf);
    for (const draft of candidates) {
      const entry = matches.has(draft) ? undefined : waiting.get(keyOf(draft))?.shift();
      if (!entry) continue;
      matches.set(draft, entry);
      free.delete(entry);
    }
  };
  const sides = [group(entries, byTerm), group(drafts, byTerm)];
  const unique = drafts.filter(({ term }) => sides.every((side) => side.get(term)?.length === 1));
  match(meaningKey, drafts);
  match(byPair, drafts);
  match(byTerm, unique);

  const plan: ImportPlan = { added: [], updated: [], unchanged: 0 };
  for (const draft of drafts) {
    const entry = matches.get(draft);
    if (!entry) plan.added.push(overlay(BLANK_ENTRY, draft));
    else if (isSameEntry(entry, overlay(entry, draft))) plan.unchanged++;
    else plan.updated.push(overlay(entry, draft));
  }
  return plan;
}
