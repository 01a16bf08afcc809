import { LIMITS } from "@/lib/limits";
import { FOLDER_DEPTH, type Folder } from "./folders";

export const NO_FILTER = { query: "", language: "", topic: "", cefr: "", whose: "" };
export type ShelfFilter = typeof NO_FILTER;
export const WHOSE = ["own", "shared"] as const;

const FILTERS = Object.keys(NO_FILTER) as (keyof ShelfFilter)[];

/** Which of a teacher's sets the page shows. All of it is in the page's address. */
export interface ShelfView {
  filter: ShelfFilter;
  folder: Folder;
  isArchive: boolean;
  /** Counted from 1. */
  page: number;
}

export type ShelfParams = Record<string, string | string[] | undefined>;

export function isFiltered(filter: ShelfFilter): boolean {
  return FILTERS.some((name) => filter[name].trim() !== "");
}

export function readView(params: ShelfParams): ShelfView {
  const all = (name: string): string[] =>
    [params[name] ?? []].flat().map((text) => text.slice(0, LIMITS.nameLength));
  return {
    filter: { ...NO_FILTER, ...Object.fromEntries(FILTERS.map((name) => [name, all(name)[0] ?? ""])) },
    folder: all("in").slice(0, FOLDER_DEPTH),
    isArchive: params.archived !== undefined,
    page: Math.max(1, Math.trunc(Number(all("page")[0])) || 1),
  };
}

export function addressOf({ filter, folder, isArchive, page }: ShelfView): string {
  const params = new URLSearchParams(folder.map((name) => ["in", name]));
  for (const name of FILTERS) if (filter[name]) params.set(name, filter[name]);
  if (isArchive) params.set("archived", "1");
  if (page > 1) params.set("page", String(page));
  return `/sets?${params}`.replace(/\?$/, "");
}

/** A set that is begun from inside a folder is filed there. */
export function newSetAddress(folder: Folder): string {
  return addressOf({ ...readView({}), folder }).replace("/sets", "/sets/new");
}
