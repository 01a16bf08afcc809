import type { Teacher } from "@/lib/access/teacher";
import { groupedBy } from "@/lib/grouped-by";
import { cleanText } from "@/lib/text/clean";
import { languageName } from "@/lib/text/language";
import { searchKey } from "@/lib/text/search";
import { detailsOf, type SetDetails } from "../set-details";
import { listSets, type SetSummary } from "../sets";
import { byFolder, byName, folderKey, isWithin, type Folder } from "./folders";
import { holdsKey } from "./picker";
import { searchWords } from "./search-words";
import { isFiltered, type ShelfFilter, type ShelfView } from "./view";

const PAGE_ROWS = 30;
/** With fewer sets than this, a teacher who works alone needs no folders. */
const MANY_SETS = 10;
const SEARCH_KEYS = 8;

export interface ShelfSet
  extends SetDetails, Pick<SetSummary, "id" | "folder" | "isShared" | "shareToken" | "wordCount" | "author"> {
  /** The words inside it that the search found. */
  foundTerms: string[];
}

export interface ShelfFolder {
  folder: Folder;
  setCount: number;
}

/** One page of the sets that a teacher can use. */
export interface Shelf {
  /** The view that was asked for, or the nearest one that is not empty. */
  view: ShelfView;
  folders: ShelfFolder[];
  sets: ShelfSet[];
  pageCount: number;
  /** The sets in the view, on all its pages and in all its folders. */
  setCount: number;
  inUseCount: number;
  archivedCount: number;
  /** Whether to offer folders, and steps that act on many sets. */
  isLarge: boolean;
  /** What there is to filter by, or to move a set to. Languages are named by their tags. */
  choices: { languages: Record<string, string>; topics: string[]; levels: string[]; folders: Folder[] };
}

type Found = SetSummary & { foundTerms?: string[] };

function distinct(values: (string | null)[]): string[] {
  return [...new Set(values.flatMap((value) => value || []))].sort(byName);
}

function choicesOf(sets: SetSummary[], locale: string): Shelf["choices"] {
  const tags = distinct(sets.flatMap((set) => [set.language, set.translationLanguage]));
  const folders = new Map(sets.map(({ folder }) => [folderKey(folder), folder]));
  return {
    // Named here, because the browser's names can differ from the server's.
    languages: Object.fromEntries(tags.map((tag) => [tag, languageName(tag, locale)])),
    topics: distinct(sets.map(({ topic }) => topic)),
    levels: distinct(sets.map(({ cefr }) => cefr)),
    folders: [...folders.values()].filter((folder) => folder.length > 0).sort(byFolder),
  };
}

function passes(set: SetSummary, { language, topic, cefr, whose }: ShelfFilter): boolean {
  return (
    (!language || [set.language, set.translationLanguage].includes(language)) &&
    (!topic || set.topic === topic) &&
    (!cefr || set.cefr === cefr) &&
    (whose !== "own" || set.author.isSelf) &&
    (whose !== "shared" || set.isShared)
  );
}

/** Each word of the query must be in a set's labels or in its words. Sets that match by their labels come first. */
async function search(
  teacher: Teacher,
  sets: SetSummary[],
  query: string,
  languages: Record<string, string>,
): Promise<Found[]> {
  const keys = distinct(searchKey(cleanText(query)).split(/\s+/).slice(0, SEARCH_KEYS));
  const matches = await searchWords(teacher, keys);
  const found = sets.flatMap((set) => {
    const { title, topic, cefr, folder, author, language, translationLanguage } = set;
    const names = [languages[language], languages[translationLanguage], !author.isSelf && author.name];
    const labels = searchKey([title, topic, cefr, ...folder, ...names].filter(Boolean).join(" "));
    const terms = keys
      .filter((key) => !holdsKey(labels, key))
      .map((key) => matches.get(set.id)?.find((match) => match.key === key)?.term ?? null);
    return terms.includes(null) ? [] : { ...set, foundTerms: distinct(terms) };
  });
  return found.sort(
    (a, b) =>
      Math.sign(a.foundTerms.length) - Math.sign(b.foundTerms.length) ||
      byFolder(a.folder, b.folder) ||
      byName(a.title, b.title),
  );
}

/** Inside a folder, sets are in the order of their titles. Outside, the one that was changed last comes first. */
function contentsOf(sets: SetSummary[], open: Folder): (ShelfFolder | Found)[] {
  const within = sets.filter(({ folder }) => isWithin(folder, open));
  const deeper = within.filter(({ folder }) => folder.length > open.length);
  const loose = within.filter(({ folder }) => folder.length === open.length);
  const folders = [...groupedBy(deeper, ({ folder }) => folder[open.length] ?? "")]
    .sort(([a], [b]) => byName(a, b))
    .map(([name, held]) => ({ folder: [...open, name], setCount: held.length }));
  return [...folders, ...(open.length > 0 ? loose.sort((a, b) => byName(a.title, b.title)) : loose)];
}

function nearestFolder(sets: SetSummary[], wanted: Folder): Folder {
  const exists = wanted.length === 0 || sets.some(({ folder }) => isWithin(folder, wanted));
  return exists ? wanted : nearestFolder(sets, wanted.slice(0, -1));
}

function shelfSet(set: Found): ShelfSet {
  const { id, folder, isShared, shareToken, wordCount, author, foundTerms = [] } = set;
  return { ...detailsOf(set), id, folder, isShared, shareToken, wordCount, author, foundTerms };
}

/** A search or a filter looks through all folders, whichever is open. */
export async function readShelf(teacher: Teacher, wanted: ShelfView, locale: string): Promise<Shelf> {
  const all = await listSets(teacher, { withArchived: true });
  const choices = choicesOf(all, locale);
  const archivedCount = all.filter(({ archivedAt }) => archivedAt).length;
  const isArchive = wanted.isArchive && archivedCount > 0;
  const sets = all.filter(({ archivedAt }) => Boolean(archivedAt) === isArchive);
  const { filter } = wanted;
  const folder = nearestFolder(sets, wanted.folder);
  const passing = sets.filter((set) => passes(set, filter));
  const rows = isFiltered(filter)
    ? await search(teacher, passing, filter.query, choices.languages)
    : contentsOf(sets, folder);
  const pageCount = Math.max(1, Math.ceil(rows.length / PAGE_ROWS));
  const page = Math.min(wanted.page, pageCount);
  const shown = rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS);
  return {
    view: { filter, folder, isArchive, page },
    folders: shown.filter((row) => "setCount" in row),
    sets: shown.filter((row) => "id" in row).map(shelfSet),
    pageCount,
    setCount: rows.reduce((sum, row) => sum + ("setCount" in row ? row.setCount : 1), 0),
    inUseCount: all.length - archivedCount,
    archivedCount,
    isLarge: teacher.isInDepartment || all.length >= MANY_SETS || choices.folders.length > 0,
    choices,
  };
}
