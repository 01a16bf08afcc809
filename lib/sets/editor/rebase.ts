import { BLANK_ENTRY, isSameEntry, isSameValue, type Entry, type EntryField } from "../entry";
import type { SetDetails } from "../set-details";
import { NO_CHANGES, applyChanges, byId, diff, type Changes, type EditedSet } from "./changes";

/**
 * Changes together with the values that they replace, so that they can be applied to a newer version of the set.
 */
export interface Edit {
  changes: Changes;
  /** Holds only the rows that the changes alter or remove. */
  before: EditedSet;
}

type Value = Entry[EntryField];

/** One thing was changed in different ways here and elsewhere: in another tab, or by a colleague. */
export type Clash = { term: string } & (
  | { kind: "cell"; field: EntryField; mine: Value; theirs: Value }
  | { kind: "detail"; field: keyof SetDetails; mine: Value; theirs: Value }
  | { kind: "removedHere" | "removedThere" }
);

/** This tab's value stands unless `toTheirs` is applied. */
export type Conflict = Clash & { toTheirs: Changes };

export function editBetween(from: EditedSet, to: EditedSet): Edit {
  const changes = diff(from, to);
  const touched = new Set([...changes.rows.map(({ id }) => id), ...changes.removed]);
  return { changes, before: { ...from, entries: from.entries.filter(({ id }) => touched.has(id)) } };
}

function clashes<T extends object>(before: T, mine: Partial<T>, theirs: T): (keyof T)[] {
  return (Object.keys(mine) as (keyof T)[]).filter(
    (field) => !isSameValue(theirs[field], before[field]) && !isSameValue(theirs[field], mine[field]),
  );
}

/** Applies an edit to a set that has since changed elsewhere. Applying the same edit twice does no harm. */
export function rebase(
  { changes, before }: Edit,
  theirs: EditedSet,
): { editedSet: EditedSet; conflicts: Conflict[] } {
  const [oldRows, theirRows] = [byId(before.entries), byId(theirs.entries)];
  const conflicts: Conflict[] = [];

  for (const field of clashes(before.details, changes.details, theirs.details)) {
    const values = { mine: changes.details[field] ?? null, theirs: theirs.details[field] };
    const toTheirs = { ...NO_CHANGES, details: { [field]: values.theirs } };
    conflicts.push({ kind: "detail", term: "", field, ...values, toTheirs });
  }

  const rows = changes.rows.map((row) => {
    const { id, ...mine } = row;
    const [old, their] = [oldRows.get(id), theirRows.get(id)];
    if (old && !their) {
      conflicts.push({ kind: "removedThere", term: old.term, toTheirs: { ...NO_CHANGES, removed: [id] } });
      return { ...old, ...row };
    }
    for (const field of their ? clashes(old ?? BLANK_ENTRY, mine, their) : []) {
      const values = { mine: mine[field] ?? null, theirs: their?.[field] ?? null };
      const toTheirs = { ...NO_CHANGES, rows: [{ id, [field]: values.theirs }] };
      conflicts.push({ kind: "cell", term: old?.term ?? mine.term ?? "", field, ...values, toTheirs });
    }
    return row;
  });

  for (const id of changes.removed) {
    const [old, their] = [oldRows.get(id), theirRows.get(id)];
    if (!old || !their || isSameEntry(old, their)) continue;
    const after = theirs.entries[theirs.entries.indexOf(their) - 1]?.id ?? null;
    const toTheirs = { ...NO_CHANGES, rows: [their], placed: [{ id, after }] };
    conflicts.push({ kind: "removedHere", term: their.term, toTheirs });
  }

  return { editedSet: applyChanges(theirs, { ...changes, rows }), conflicts };
}

function rowIdOf({ toTheirs }: Conflict): string | undefined {
  return toTheirs.rows[0]?.id ?? toTheirs.removed[0];
}

/**
 * Keeps the conflicts whose other side is still what `theirs` holds. Any other would offer a version that has been
 * replaced, and rebasing onto `theirs` finds it anew if the two sides still differ.
 */
export function stillOpen(conflicts: Conflict[], theirs: EditedSet): Conflict[] {
  const rows = byId(theirs.entries);
  return conflicts.filter((conflict) => {
    if (conflict.kind === "detail") return isSameValue(theirs.details[conflict.field], conflict.theirs);
    const row = rows.get(rowIdOf(conflict) ?? "");
    if (conflict.kind === "removedThere") return !row;
    if (!row) return false;
    if (conflict.kind === "cell") return isSameValue(row[conflict.field], conflict.theirs);
    return isSameEntry(row, { ...row, ...conflict.toTheirs.rows[0] });
  });
}
