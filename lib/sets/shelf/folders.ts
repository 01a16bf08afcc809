/**
 * Where a set is filed: nowhere, in a year, or in a unit of a year. A folder is not stored by itself, and lasts for as
 * long as it holds a set.
 */
export type Folder = readonly string[];

export const FOLDER_DEPTH = 2;

/** Numbers sort by value, so that "Unit 2" comes before "Unit 10". */
export const byName: (a: string, b: string) => number = new Intl.Collator("und", { numeric: true }).compare;

/** A folder comes just before those inside it. */
export function byFolder(a: Folder, b: Folder): number {
  return byName(a[0] ?? "", b[0] ?? "") || byName(a[1] ?? "", b[1] ?? "");
}

/** Every folder is within itself. */
export function isWithin(folder: Folder, outer: Folder): boolean {
  return outer.every((name, depth) => folder[depth] === name);
}

/** A name holds no line break, so two folders have the same key only if they are the same. */
export function folderKey(folder: Folder): string {
  return folder.join("\n");
}

export function folderLabel(folder: Folder): string {
  return folder.join(" › ");
}
