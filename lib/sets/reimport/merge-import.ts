// A colleague may change a set between an import's preview and its saving. Each word therefore says what the preview
// showed it changing, and changes nothing else.
import { groupedBy } from "@/lib/grouped-by";
import { meaningKey } from "@/lib/import/imported-word";
import { byId } from "../editor/changes";
import type { Clash } from "../editor/rebase";
import { ENTRY_FIELDS, isSameValue, type Entry, type EntryField, type EntryFields } from "../entry";
import { overlay, type Incoming } from "../match";

/** The word `draft` would overwrite a change made since the preview, or its entry has been deleted. */
export type ImportClash = Clash & { draft: Incoming };

function pick(source: Partial<Entry>, fields: EntryField[]): Partial<EntryFields> {
  return Object.fromEntries(fields.map((field) => [field, source[field]]));
}

/** Notes on each word the values that it replaces in `entries`, which are those of the preview. */
export function withSeen(drafts: readonly Incoming[], entries: ReadonlyMap<string, Entry>): Incoming[] {
  return drafts.map((draft) => {
    const before = entries.get(draft.replaces ?? "");
    if (!before) return draft;
    const after = overlay(before, draft);
    const changed = ENTRY_FIELDS.filter((field) => !isSameValue(before[field], after[field]));
    return { ...draft, seen: pick(before, changed) };
  });
}

/** Fits the words to the entries as they are now. The result may be imported only if there are no clashes. */
export function mergeImport(
  incoming: readonly Incoming[],
  entries: readonly Entry[],
): { drafts: Incoming[]; clashes: ImportClash[] } {
  const current = byId(entries);
  const meanings = new Set(entries.map((entry) => meaningKey(entry)));
  const clashes: ImportClash[] = [];
  const drafts = incoming.flatMap((draft): Incoming | [] => {
    const { seen, replaces } = draft;
    if (!seen || !replaces) return draft;
    const fields = ENTRY_FIELDS.filter((field) => field in seen);
    const entry = current.get(replaces);
    if (!entry) {
      if (fields.length === 0) return [];
      // An entry gets a new id when it moves to another set, as an earlier try of this import may have done.
      if (!meanings.has(meaningKey(draft))) clashes.push({ kind: "removedThere", term: draft.term, draft });
      return draft;
    }
    const before: Partial<Entry> = seen;
    for (const field of fields) {
      const [mine, theirs] = [draft[field] ?? null, entry[field]];
      if (isSameValue(theirs, before[field]) || isSameValue(theirs, mine)) continue;
      clashes.push({ kind: "cell", term: entry.term, field, mine, theirs, draft });
    }
    return { ...entry, ...pick(draft, fields), replaces };
  });
  return { drafts, clashes };
}

export type Settled = ImportClash & { side: "mine" | "theirs" };

/** Rewrites the words so that each of their clashes ends as the teacher chose. */
export function settleImport(drafts: readonly Incoming[], settled: readonly Settled[]): Incoming[] {
  const byDraft = groupedBy(settled, ({ draft }) => draft);
  return drafts.flatMap((draft) => {
    let seen = draft.seen ?? {};
    const own = byDraft.get(draft);
    if (!own) return draft;
    for (const clash of own) {
      if (clash.kind !== "cell") return clash.side === "mine" ? { ...draft, replaces: null } : [];
      const others = Object.entries(seen).filter(([field]) => field !== clash.field);
      seen = Object.fromEntries(clash.side === "mine" ? [...others, [clash.field, clash.theirs]] : others);
    }
    return { ...draft, seen };
  });
}
