// An import takes the same few statements however many sets it fills, because the database may be far away.
import { randomUUID } from "node:crypto";
import { ownedBy } from "@/lib/access/owner";
import { authoredSets, teacherSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import { groupedBy } from "@/lib/grouped-by";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { checkDetails, checkRowCount, checkWordCount } from "./checks";
import { putEntries, readEntriesOfSets, type SetWrite } from "./entries";
import type { Entry } from "./entry";
import { planImport, type Incoming } from "./match";
import { moveEntries } from "./move-entries";
import { mergeImport } from "./reimport/merge-import";
import { setNamed, type SetDetails } from "./set-details";
import { checkDrafts, findSet, type NewSet } from "./sets";
import { checkFolder } from "./shelf/check-folder";
import { writingWords } from "./words";

export interface TopicImport extends Omit<NewSet, "folder"> {
  entries: Incoming[];
  /**
   * The set to update. By default it is the teacher's unarchived set with this title and these languages, if there is one.
   */
  setId?: string;
}

export type ImportRequest =
  | { into: "set"; setId: string; entries: Incoming[] }
  | { into: "new"; set: NewSet }
  | { into: "topics"; sets: TopicImport[] };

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

/** Words, and the set that they go into. */
interface Delivery {
  set: SetDetails & { id: string; isNew?: boolean };
  drafts: Incoming[];
}

/** Finds each topic's set, and makes those that are missing. */
async function setsOfTopics(tx: Transaction, teacher: Teacher, topics: TopicImport[]): Promise<Delivery[]> {
  if (topics.length > LIMITS.importedSets) {
    throw new Problem("sets:problem.tooManySets", { limit: LIMITS.importedSets, total: topics.length });
  }
  checkRowCount(topics.reduce((rows, { entries }) => rows + entries.length, 0));
  const chosen = await tx.wordSet.findMany({
    where: { id: { in: topics.flatMap(({ setId }) => setId ?? []) }, ...teacherSets(teacher) },
  });
  // A colleague's set is never changed just because it has the topic's title.
  const inUse = await tx.wordSet.findMany({
    where: { ...authoredSets(teacher), archivedAt: null },
    orderBy: { updatedAt: "desc" },
  });
  const missing: SetDetails[] = [];
  const checked = topics.map((topic) => {
    const details = checkDetails(topic);
    if (!topic.setId && !setNamed(inUse, details) && !setNamed(missing, details)) missing.push(details);
    return { details, setId: topic.setId, drafts: checkDrafts(topic.entries) };
  });
  const data = missing.map((details) => ({ ...details, ...ownedBy(teacher) }));
  const made = data.length > 0 ? await tx.wordSet.createManyAndReturn({ data }) : [];
  const all = [...inUse, ...made.map((set) => ({ ...set, isNew: true }))];
  return checked.map(({ details, setId, drafts }) => {
    const set = setId ? chosen.find(({ id }) => id === setId) : setNamed(all, details);
    if (!set) throw notFound();
    return { set, drafts };
  });
}

async function deliveriesOf(tx: Transaction, teacher: Teacher, request: ImportRequest): Promise<Delivery[]> {
  if (request.into === "topics") return setsOfTopics(tx, teacher, request.sets);
  if (request.into === "set") {
    return [{ set: await findSet(tx, teacher, request.setId), drafts: checkDrafts(request.entries) }];
  }
  const folder = await checkFolder(tx, teacher, request.set.folder);
  const data = { ...checkDetails(request.set), folder, ...ownedBy(teacher) };
  const drafts = checkDrafts(request.set.entries);
  return [{ set: { ...(await tx.wordSet.create({ data })), isNew: true }, drafts }];
}

/** `arrived` holds the entries that have just come from another set, which count as updated. */
function planSet(
  { set, drafts }: Delivery,
  entries: readonly Entry[],
  arrived: ReadonlySet<string>,
): SetWrite & { set: Delivery["set"]; counts: ImportCounts } {
  const merged = mergeImport(drafts, entries);
  if (merged.clashes.length > 0) throw new Problem("shelf:problem.changedSincePreview", {}, 409);
  const { added, updated, unchanged } = planImport(entries, merged.drafts);
  checkWordCount(entries.length + added.length);
  const positions = new Map(entries.map(({ id }, position) => [id, position]));
  const countArrived = (list: readonly Entry[]): number => list.filter(({ id }) => arrived.has(id)).length;
  const onlyMoved = countArrived(entries) - countArrived(updated);
  return {
    set,
    entries: [
      ...updated.map((entry) => ({ ...entry, position: positions.get(entry.id) ?? 0 })),
      ...added.map((entry, index) => ({ ...entry, id: randomUUID(), position: entries.length + index })),
    ],
    counts: { added: added.length, updated: updated.length + onlyMoved, unchanged: unchanged - onlyMoved },
  };
}

async function importSets(tx: Transaction, teacher: Teacher, request: ImportRequest): Promise<ImportedSet[]> {
  const deliveries = await deliveriesOf(tx, teacher, request);
  const moved = await moveEntries(
    tx,
    teacher,
    deliveries.flatMap(({ set, drafts }) =>
      drafts.flatMap(({ replaces }) => (replaces ? { entryId: replaces, setId: set.id } : [])),
    ),
  );
  const newIds = new Map(moved.map(({ oldId, newId }) => [oldId, newId]));
  const arrived = new Set(newIds.values());
  const withNewId = (draft: Incoming): Incoming => ({
    ...draft,
    replaces: draft.replaces && (newIds.get(draft.replaces) ?? draft.replaces),
  });
  const bySet = groupedBy(deliveries, ({ set }) => set.id);
  const stored = await readEntriesOfSets(tx, [...bySet.keys()]);
  const plans = [...new Map(deliveries.map(({ set }) => [set.id, set])).values()].map((set) => {
    const drafts = (bySet.get(set.id) ?? []).flatMap((it) => it.drafts).map(withNewId);
    return planSet({ set, drafts }, stored.get(set.id) ?? [], arrived);
  });
  await putEntries(tx, teacher, plans);

  const changedIds = [
    ...plans
      .filter(({ set, counts }) => !set.isNew && counts.added + counts.updated > 0)
      .map(({ set }) => set.id),
    ...moved.map(({ fromSetId }) => fromSetId),
  ];
  if (changedIds.length > 0) {
    await tx.wordSet.updateMany({
      where: { id: { in: [...new Set(changedIds)] } },
      data: { version: { increment: 1 } },
    });
  }
  return plans.map(({ set, counts }) => ({ id: set.id, title: set.title, ...counts }));
}

/** The import is one transaction, so a refused word leaves every set as it was. */
export async function importWords(teacher: Teacher, request: ImportRequest): Promise<ImportResult> {
  const sets = await writingWords(teacher, (tx) => importSets(tx, teacher, request));
  const total = (count: keyof ImportCounts): number => sets.reduce((sum, set) => sum + set[count], 0);
  return { sets, added: total("added"), updated: total("updated"), unchanged: total("unchanged") };
}
