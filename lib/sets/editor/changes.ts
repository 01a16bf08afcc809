import { BLANK_ENTRY, isSameValue, type Entry } from "../entry";
import type { SetDetails } from "../set-details";

/** A set as the editor holds it. It is never changed in place, so an untouched row keeps its identity. */
export interface EditedSet {
  details: SetDetails;
  entries: Entry[];
}

export type RowChange = Partial<Entry> & { id: string };

/** A save sends only what changed, so a small edit to a large set is a small request. */
export interface Changes {
  details: Partial<SetDetails>;
  /** The fields that changed. A new row is a change to a blank one. */
  rows: RowChange[];
  removed: string[];
  /** New and moved rows, each with the row above it. */
  placed: { id: string; after: string | null }[];
}

export const NO_CHANGES: Changes = { details: {}, rows: [], removed: [], placed: [] };

export function isEmpty({ details, rows, removed, placed }: Changes): boolean {
  return Object.keys(details).length + rows.length + removed.length + placed.length === 0;
}

export function combine(all: Changes[]): Changes {
  return {
    details: Object.fromEntries(all.flatMap(({ details }) => Object.entries(details))),
    rows: all.flatMap(({ rows }) => rows),
    removed: all.flatMap(({ removed }) => removed),
    placed: all.flatMap(({ placed }) => placed),
  };
}

export function byId<Row extends { id: string }>(rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

function changedFields<T extends object>(from: Partial<T>, to: T): Partial<T> {
  const changed = Object.entries(to).filter(([field, value]) => !isSameValue(from[field as keyof T], value));
  return Object.fromEntries(changed) as Partial<T>;
}

export function diff(from: EditedSet, to: EditedSet): Changes {
  if (from === to) return NO_CHANGES;
  const [before, after] = [byId(from.entries), byId(to.entries)];
  const oldOrder = from.entries.filter(({ id }) => after.has(id));
  const newOrder = to.entries.filter(({ id }) => before.has(id));
  const moved = new Set(newOrder.filter(({ id }, index) => id !== oldOrder[index]?.id));
  const rows: RowChange[] = [];
  const placed: Changes["placed"] = [];
  to.entries.forEach((entry, index) => {
    const { id } = entry;
    const old = before.get(id);
    if (!old || moved.has(entry)) placed.push({ id, after: to.entries[index - 1]?.id ?? null });
    if (old === entry) return;
    const fields = changedFields(old ?? BLANK_ENTRY, entry);
    if (Object.keys(fields).length > 0) rows.push({ ...fields, id });
  });
  const removed = from.entries.filter(({ id }) => !after.has(id)).map(({ id }) => id);
  return { details: changedFields(from.details, to.details), rows, removed, placed };
}

/** The order of a set's ids after the changes. A row whose upper neighbour has gone goes to the end. */
export function reorder(ids: readonly string[], { rows, removed, placed }: Changes): string[] {
  const present = new Set([...ids, ...rows.map(({ id }) => id)]);
  for (const id of removed) present.delete(id);
  const follower = new Map(placed.map(({ id, after }) => [after, id]));
  const isPlaced = byId(placed);
  const order = new Set<string>();
  const addFrom = (first: string | undefined): void => {
    for (let id = first; id !== undefined && !order.has(id); id = follower.get(id)) order.add(id);
  };
  addFrom(follower.get(null));
  for (const id of ids) if (!isPlaced.has(id)) addFrom(id);
  for (const id of [...isPlaced.keys(), ...present]) addFrom(id);
  return [...order].filter((id) => present.has(id));
}

export function applyChanges(editedSet: EditedSet, changes: Changes): EditedSet {
  const rows = byId(editedSet.entries);
  const order = reorder([...rows.keys()], changes);
  for (const row of changes.rows) rows.set(row.id, { ...(rows.get(row.id) ?? BLANK_ENTRY), ...row });
  return {
    details: { ...editedSet.details, ...changes.details },
    entries: order.flatMap((id) => rows.get(id) ?? []),
  };
}
