import { randomUUID } from "node:crypto";
import type { Teacher } from "@/lib/auth/teacher";
import type { Transaction } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";
import { checkDetails, checkRowCount, checkWordCount } from "./checks";
import { putEntries, readEntries } from "./entries";
import type { EntryDraft } from "./entry";
import { planImport, type Incoming } from "./match";
import { checkDrafts, findSet, insertSet, type NewSet, type StoredSet } from "./sets";
import { writingWords } from "./words";

export type ImportRequest =
  | { into: "set"; setId: string; entries: EntryDraft[] }
  | { into: "new"; set: NewSet }
  /** Each updates the set in use that has its title and languages, if there is one. */
  | { into: "topics"; sets: NewSet[] };

export interface ImportCounts {
  added: number;
  updated: number;
  unchanged: number;
}

export interface ImportedSet extends ImportCounts {
  id: string;
  title: string;
}

export interface ImportResult extends ImportCounts {
  sets: ImportedSet[];
}

async function updateSet(
  tx: Transaction,
  teacher: Teacher,
  set: StoredSet,
  drafts: Incoming[],
): Promise<ImportedSet> {
  const entries = await readEntries(tx, set.id);
  const { added, updated, unchanged } = planImport(entries, drafts);
  checkWordCount(entries.length + added.length);
  const positions = new Map(entries.map(({ id }, position) => [id, position]));
  const rows = [
    ...updated.map((entry) => ({ ...entry, position: positions.get(entry.id) ?? 0 })),
    ...added.map((entry, index) => ({ ...entry, id: randomUUID(), position: entries.length + index })),
  ];
  await putEntries(tx, teacher, set, rows);
  if (rows.length > 0)
    await tx.wordSet.update({ where: { id: set.id }, data: { version: { increment: 1 } } });
  return { id: set.id, title: set.title, added: added.length, updated: updated.length, unchanged };
}

async function addSet(tx: Transaction, teacher: Teacher, set: NewSet): Promise<ImportedSet> {
  const details = checkDetails(set);
  const { added } = planImport([], checkDrafts(set.entries));
  const { id } = await insertSet(tx, teacher, details, added);
  return { id, title: details.title, added: added.length, updated: 0, unchanged: 0 };
}

async function importTopic(tx: Transaction, teacher: Teacher, set: NewSet): Promise<ImportedSet> {
  const { title, language, translationLanguage } = checkDetails(set);
  const earlier = await tx.wordSet.findFirst({
    where: { teacherId: teacher.id, title, language, translationLanguage, archivedAt: null },
    orderBy: { updatedAt: "desc" },
  });
  return earlier ? updateSet(tx, teacher, earlier, checkDrafts(set.entries)) : addSet(tx, teacher, set);
}

async function importSets(tx: Transaction, teacher: Teacher, request: ImportRequest): Promise<ImportedSet[]> {
  if (request.into === "new") return [await addSet(tx, teacher, request.set)];
  if (request.into === "set") {
    const set = await findSet(tx, teacher, request.setId);
    return [await updateSet(tx, teacher, set, checkDrafts(request.entries))];
  }
  if (request.sets.length > LIMITS.importedSets) {
    throw new Problem("sets:problem.tooManySets", { limit: LIMITS.importedSets, total: request.sets.length });
  }
  checkRowCount(request.sets.reduce((rows, { entries }) => rows + entries.length, 0));
  const sets: ImportedSet[] = [];
  for (const set of request.sets) sets.push(await importTopic(tx, teacher, set));
  return sets;
}

/** All or nothing. */
export async function importWords(teacher: Teacher, request: ImportRequest): Promise<ImportResult> {
  const sets = await writingWords(teacher, (tx) => importSets(tx, teacher, request));
  const total = (count: keyof ImportCounts): number => sets.reduce((sum, set) => sum + set[count], 0);
  return { sets, added: total("added"), updated: total("updated"), unchanged: total("unchanged") };
}
