import { applyChanges, byId, combine, diff, isEmpty, type Changes, type EditedSet } from "../editor/changes";
import { editBetween, rebase } from "../editor/rebase";
import { storable } from "../editor/storable";
import type { Entry } from "../entry";
import type { HelpChange } from "./plan";

export interface HelpToAdd {
  /** By the word's place in the list that was filled in. */
  changes: ReadonlyMap<number, HelpChange>;
  /** The set's own, or the one that it takes along with its first translations. */
  translationLanguage: string;
}

/** `words` are those of the set's entries that were filled in. */
export function filledSet(set: EditedSet, words: readonly Entry[], help: HelpToAdd): EditedSet {
  const changes = new Map(words.map(({ id }, index) => [id, help.changes.get(index)]));
  return {
    details: { ...set.details, translationLanguage: help.translationLanguage },
    entries: set.entries.map((entry) => {
      const change = changes.get(entry.id);
      return change ? { ...entry, ...change } : entry;
    }),
  };
}

interface StoredSet {
  load(): Promise<{ version: number; editedSet: EditedSet }>;
  save(version: number, changes: Changes): Promise<{ version: number }>;
}

/**
 * Stores a change to a set from a page that has no editor, in as many requests as its size needs. Whatever another tab
 * has done since `from` stands, and a word that was replaced there is left alone. It is safe to repeat after a failure.
 */
export async function saveFilling(stored: StoredSet, from: EditedSet, to: EditedSet): Promise<void> {
  let { version, editedSet: saved } = await stored.load();
  const [before, now] = [byId(from.entries), byId(saved.entries)];
  const entries = to.entries.map((entry) => {
    const [old = entry, current] = [before.get(entry.id), now.get(entry.id)];
    const isSameWord =
      current?.term === entry.term && [old.translation, entry.translation].includes(current.translation);
    return isSameWord ? entry : old;
  });
  const { editedSet, conflicts } = rebase(editBetween(from, { ...to, entries }), saved);
  const wanted = applyChanges(editedSet, combine(conflicts.map(({ toTheirs }) => toTheirs)));
  for (let next = storable(saved, wanted); !isEmpty(diff(saved, next)); next = storable(saved, wanted)) {
    ({ version } = await stored.save(version, diff(saved, next)));
    saved = next;
  }
}
