import type { BatchTarget } from "./batch-schema";
import { folderKey, isWithin, type Folder } from "./folders";

/** A row that the teacher can tick: a set, or a folder with all that it holds. */
export type Row = { folder: Folder } & ({ id: string; title: string } | { setCount: number });

function keyOf(row: Row): string {
  return "id" in row ? row.id : `folder\n${folderKey(row.folder)}`;
}

export function isTicked(choice: readonly Row[], row: Row): boolean {
  return choice.some((it) => keyOf(it) === keyOf(row));
}

/** Whether the row is chosen already, because a folder that holds it is. */
export function isInTickedFolder(choice: readonly Row[], row: Row): boolean {
  return choice.some((it) => "setCount" in it && keyOf(it) !== keyOf(row) && isWithin(row.folder, it.folder));
}

/** A folder takes the place of any rows inside it, so that no set is counted twice. */
export function withRows(choice: readonly Row[], rows: readonly Row[]): Row[] {
  const all = [...choice, ...rows.filter((row) => !isTicked(choice, row))];
  return all.filter((row) => !isInTickedFolder(all, row));
}

export function withoutRow(choice: readonly Row[], row: Row): Row[] {
  return choice.filter((it) => keyOf(it) !== keyOf(row));
}

export function countSets(choice: readonly Row[]): number {
  return choice.reduce((sum, row) => sum + ("setCount" in row ? row.setCount : 1), 0);
}

export function targetOf(choice: readonly Row[], isArchive: boolean): BatchTarget {
  return {
    ids: choice.flatMap((row) => ("id" in row ? row.id : [])),
    folders: choice.flatMap((row) => ("setCount" in row ? [row.folder] : [])),
    isArchive,
  };
}
