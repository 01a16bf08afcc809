// An import takes the same few statements however many sets it fills, because the database may be far away. A large one
// first does all that it can outside its transaction, during which the embedded database serves no game.
import { ownedBy } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import { withoutReceipt } from "@/lib/auth/receipts";
import { db, type Transaction } from "@/lib/db/client";
import { groupedBy } from "@/lib/grouped-by";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { giveWay } from "@/lib/slices";
import { checkDetails, checkRowCount } from "./checks";
import { putEntries, readEntries, readEntriesOfSets } from "./entries";
import {
  findDeliveries,
  planDelivery,
  type Delivery,
  type ImportCounts,
  type Plan,
  type Topic,
} from "./import-plan";
import type { Incoming } from "./match";
import { moveEntries } from "./move-entries";
import { setNamed } from "./set-details";
import { checkDrafts, type NewSet } from "./sets";
import { checkFolder } from "./shelf/check-folder";
import { MOST_UNSTAGED_ROWS, discardStaged, fillStaged, publishSets, stageSet } from "./staged-sets";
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

export interface ImportedSet extends ImportCounts {
  id: string;
  title: string;
}

export interface ImportResult extends ImportCounts {
  sets: ImportedSet[];
}

/** The work done before the transaction, by the key of its delivery. */
interface Prepared {
  plans: Map<string, Plan>;
  stagedIds: Map<string, string>;
}

async function checkedTopics(request: ImportRequest): Promise<Topic[]> {
  if (request.into === "set") return [{ setId: request.setId, drafts: await checkDrafts(request.entries) }];
  if (request.into === "new") {
    const { set } = request;
    return [{ details: checkDetails(set), isAlwaysNew: true, drafts: await checkDrafts(set.entries) }];
  }
  const { sets } = request;
  if (sets.length > LIMITS.importedSets) {
    throw new Problem("sets:problem.tooManySets", { limit: LIMITS.importedSets, total: sets.length });
  }
  checkRowCount(sets.reduce((rows, { entries }) => rows + entries.length, 0));
  const topics: Topic[] = [];
  for (const set of sets)
    topics.push({ details: checkDetails(set), setId: set.setId, drafts: await checkDrafts(set.entries) });
  return topics;
}

function replacedIds({ drafts }: Delivery): string[] {
  return drafts.flatMap(({ replaces }) => replaces || []);
}

/** Plans each set that no entry moves into or out of, and stages the new ones among them. */
async function prepare(teacher: Teacher, topics: Topic[], { plans, stagedIds }: Prepared): Promise<void> {
  const deliveries = await findDeliveries(db(), teacher, topics);
  const claims = groupedBy(
    deliveries.flatMap((delivery) => replacedIds(delivery).map((id) => ({ id, delivery }))),
    ({ id }) => id,
  );
  for (const delivery of deliveries) {
    await giveWay();
    const entries = delivery.setId ? await readEntries(db(), delivery.setId) : [];
    const own = new Set(entries.map(({ id }) => id));
    const gains = replacedIds(delivery).some((id) => !own.has(id));
    const loses = entries.some(({ id }) => claims.get(id)?.some((claim) => claim.delivery !== delivery));
    if (gains || loses) continue;
    const plan = planDelivery(delivery.drafts, entries);
    // A new set's entries are made again as it is staged, since those of a hundred sets would fill the memory.
    plans.set(delivery.key, delivery.setId ? plan : { ...plan, entries: [] });
  }
  for (const { key, setId, details, drafts } of deliveries) {
    if (setId || !plans.has(key)) continue;
    const set = await stageSet(teacher, details);
    stagedIds.set(key, set.id);
    await fillStaged(teacher, { set, entries: planDelivery(drafts, []).entries });
  }
}

/** Gives each delivery the `id` of its set, which is published or made if it is new. */
async function withSets(
  tx: Transaction,
  teacher: Teacher,
  deliveries: Delivery[],
  folder: string[],
  { stagedIds }: Prepared,
): Promise<(Delivery & { id: string })[]> {
  await publishSets(
    tx,
    teacher,
    deliveries.flatMap(({ key }) => stagedIds.get(key) ?? []),
    folder,
  );
  const data = deliveries
    .filter(({ key, setId }) => !setId && !stagedIds.has(key))
    .map(({ details }) => ({ ...details, folder, ...ownedBy(teacher) }));
  const made = data.length > 0 ? await tx.wordSet.createManyAndReturn({ data }) : [];
  return deliveries.map((delivery) => {
    const id = delivery.setId ?? stagedIds.get(delivery.key) ?? setNamed(made, delivery.details)?.id;
    if (!id) throw notFound();
    return { ...delivery, id };
  });
}

async function importSets(
  tx: Transaction,
  teacher: Teacher,
  deliveries: (Delivery & { id: string })[],
  { plans }: Prepared,
): Promise<ImportedSet[]> {
  const unplanned = deliveries.filter(({ key }) => !plans.has(key));
  const moved = await moveEntries(
    tx,
    teacher,
    unplanned.flatMap((delivery) =>
      replacedIds(delivery).map((entryId) => ({ entryId, setId: delivery.id })),
    ),
  );
  const newIds = new Map(moved.map(({ oldId, newId }) => [oldId, newId]));
  const arrived = new Set(newIds.values());
  const withNewId = (draft: Incoming): Incoming => ({
    ...draft,
    replaces: draft.replaces && (newIds.get(draft.replaces) ?? draft.replaces),
  });
  const stored = await readEntriesOfSets(
    tx,
    unplanned.map(({ id }) => id),
  );
  const writes = deliveries.map(({ key, id, setId, details, drafts }) => ({
    set: { ...details, id, isNew: !setId },
    ...(plans.get(key) ?? planDelivery(drafts.map(withNewId), stored.get(id) ?? [], arrived)),
  }));
  await putEntries(tx, teacher, writes);

  const changedIds = [
    ...writes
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
  return writes.map(({ set, counts }) => ({ id: set.id, title: set.title, ...counts }));
}

/** One transaction makes the whole import visible, so a refused word leaves every set as it was. */
export async function importWords(
  teacher: Teacher,
  request: ImportRequest,
  commit = withoutReceipt,
): Promise<ImportResult> {
  const topics = await checkedTopics(request);
  const prepared: Prepared = { plans: new Map(), stagedIds: new Map() };
  const save = async (tx: Transaction): Promise<ImportResult> => {
    const folder = await checkFolder(tx, teacher, request.into === "new" ? request.set.folder : []);
    const deliveries = await withSets(
      tx,
      teacher,
      await findDeliveries(tx, teacher, topics),
      folder,
      prepared,
    );
    const sets = await importSets(tx, teacher, deliveries, prepared);
    const total = (count: keyof ImportCounts): number => sets.reduce((sum, set) => sum + set[count], 0);
    return { sets, added: total("added"), updated: total("updated"), unchanged: total("unchanged") };
  };
  try {
    if (topics.reduce((rows, { drafts }) => rows + drafts.length, 0) > MOST_UNSTAGED_ROWS) {
      await prepare(teacher, topics, prepared);
      await giveWay();
    }
    return await commit(() => writingWords(teacher, save));
  } finally {
    await discardStaged(teacher, [...prepared.stagedIds.values()]);
  }
}
