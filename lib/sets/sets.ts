import { randomUUID } from "node:crypto";
import { OWNER_COLUMNS, ownedBy } from "@/lib/access/owner";
import { authoredSets, managedSets, teacherSets } from "@/lib/access/scopes";
import { WITH_AUTHOR, authorOf, type Author } from "@/lib/access/shared-sets";
import type { Teacher } from "@/lib/access/teacher";
import { withoutReceipt } from "@/lib/auth/receipts";
import { db, type Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { Problem, notFound } from "@/lib/problem";
import { giveWay, inSlices } from "@/lib/slices";
import { CHECKED_AT_ONCE, checkDetails, checkEntry, checkWordCount } from "./checks";
import { putEntries, readEntries, type SetWrite } from "./entries";
import type { Entry, EntryDraft } from "./entry";
import { planImport } from "./match";
import type { SetDetails } from "./set-details";
import { checkFolder } from "./shelf/check-folder";
import type { Folder } from "./shelf/folders";
import { MOST_UNSTAGED_ROWS, discardStaged, fillStaged, publishSets, stageSet } from "./staged-sets";
import { writingWords, type Languages } from "./words";

export interface NewSet extends Omit<SetDetails, "cefr"> {
  cefr?: string | null;
  folder?: Folder;
  entries: EntryDraft[];
}

export interface StoredSet extends SetDetails {
  id: string;
  version: number;
  folder: Folder;
  /** With the department. The link that anyone can open is `shareToken`. */
  isShared: boolean;
  shareToken: string | null;
  archivedAt: Date | null;
  createdAt: Date;
  updatedAt: Date;
}

export interface SetSummary extends StoredSet {
  wordCount: number;
  author: Author;
}

export interface WordSet extends StoredSet {
  /** The entries are in the order of the printed list, which numbers them from 1. */
  entries: Entry[];
}

export async function findSet(tx: Transaction, teacher: Teacher, id: string): Promise<StoredSet> {
  // An id from a query string, such as `?into=`, has passed no check, and Postgres refuses a NUL.
  if (id.includes("\0")) throw notFound();
  const set = await tx.wordSet.findUnique({
    where: { id, ...teacherSets(teacher) },
    omit: OWNER_COLUMNS,
  });
  if (!set) throw notFound();
  return set;
}

/** For a step that only a set's author, or an admin, may take. */
export async function findManagedSet(tx: Transaction, teacher: Teacher, id: string): Promise<StoredSet> {
  const set = await findSet(tx, teacher, id);
  if (await tx.wordSet.count({ where: { id, ...managedSets(teacher) } })) return set;
  throw new Problem("shelf:problem.notYours", {}, 403);
}

function placed(entries: Omit<Entry, "id">[]): SetWrite["entries"] {
  checkWordCount(entries.length);
  return entries.map((entry, position) => ({ ...entry, id: randomUUID(), position }));
}

/** Makes a set from details and entries that have been checked. */
export async function insertSet(
  tx: Transaction,
  teacher: Teacher,
  details: SetDetails & { folder?: string[] },
  entries: Omit<Entry, "id">[],
): Promise<{ id: string }> {
  const rows = placed(entries);
  const set = await tx.wordSet.create({ data: { ...details, ...ownedBy(teacher) } });
  await putEntries(tx, teacher, [{ set, entries: rows }]);
  return { id: set.id };
}

export async function checkDrafts<Draft extends EntryDraft>(drafts: Draft[]): Promise<Draft[]> {
  const checked: Draft[] = [];
  for await (const slice of inSlices(drafts, CHECKED_AT_ONCE))
    for (const draft of slice) checked.push(checkEntry(draft, checked.length + 1));
  return checked;
}

/** A word that is given twice is stored once. */
export async function createSet(
  teacher: Teacher,
  set: NewSet,
  commit = withoutReceipt,
): Promise<{ id: string }> {
  const details = checkDetails(set);
  const { added } = planImport([], await checkDrafts(set.entries));
  const save = (
    write: (tx: Transaction, folder: string[]) => Promise<{ id: string }>,
  ): Promise<{ id: string }> =>
    commit(() => writingWords(teacher, async (tx) => write(tx, await checkFolder(tx, teacher, set.folder))));
  await giveWay();
  if (added.length <= MOST_UNSTAGED_ROWS)
    return save((tx, folder) => insertSet(tx, teacher, { ...details, folder }, added));

  const entries = placed(added);
  const staged = await stageSet(teacher, details);
  try {
    await fillStaged(teacher, { set: staged, entries });
    return await save(async (tx, folder) => {
      await publishSets(tx, teacher, [staged.id], folder);
      return { id: staged.id };
    });
  } finally {
    await discardStaged(teacher, [staged.id]);
  }
}

export async function getSet(teacher: Teacher, id: string): Promise<WordSet> {
  // The version is read before the entries. If a save comes between the two reads, the editor holds an old version
  // number, so its next save is refused and overwrites nothing.
  const set = await findSet(db(), teacher, id);
  return { ...set, entries: await readEntries(db(), id) };
}

/** Returns nothing if the editor already has this version, which saves sending the whole set. */
export async function getNewerSet(
  teacher: Teacher,
  id: string,
  version: number,
): Promise<WordSet | undefined> {
  return (await findSet(db(), teacher, id)).version === version ? undefined : getSet(teacher, id);
}

/** Those of the teacher's own and shared sets that meet a condition. The one that was changed last comes first. */
export async function readSummaries(
  tx: Transaction,
  teacher: Teacher,
  condition: Pick<Prisma.WordSetWhereInput, "id" | "archivedAt">,
): Promise<SetSummary[]> {
  const where = { ...condition, ...teacherSets(teacher) };
  const sets = await tx.wordSet.findMany({
    where,
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    omit: { ...OWNER_COLUMNS, stems: true },
    include: WITH_AUTHOR,
  });
  const counts = await tx.entry.groupBy({ by: ["setId"], where: { set: where }, _count: true });
  const wordCounts = new Map(counts.map(({ setId, _count }) => [setId, _count]));
  return sets.map(({ teacher: author, ...set }) => ({
    ...set,
    wordCount: wordCounts.get(set.id) ?? 0,
    author: authorOf(teacher, author, set.isShared),
  }));
}

/** Archived sets are left out unless asked for. */
export function listSets(teacher: Teacher, { withArchived = false } = {}): Promise<SetSummary[]> {
  return readSummaries(db(), teacher, withArchived ? {} : { archivedAt: null });
}

export async function getAuthor(teacher: Teacher, id: string): Promise<Author> {
  const [set] = await readSummaries(db(), teacher, { id });
  if (!set) throw notFound();
  return set.author;
}

/** Returns the languages of the teacher's newest set, which their next set most likely shares. */
export function lastLanguages(teacher: Teacher): Promise<Languages | null> {
  return db().wordSet.findFirst({
    where: authoredSets(teacher),
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    select: { language: true, translationLanguage: true },
  });
}
