// A large import or a large new set is written in many short transactions, so that games go on between them. Until they
// are published all at once the sets are private and have no author, so no one can reach them. A large deletion goes
// the same way backwards.
import { madeBy } from "@/lib/access/membership";
import { inWorkspaceOf, ownedBy, type InWorkspace } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { releasePictures } from "@/lib/media/pictures";
import { notFound } from "@/lib/problem";
import { giveWay, inSlices } from "@/lib/slices";
import { putEntries, type SetWrite } from "./entries";
import type { SetDetails } from "./set-details";
import { releaseWords, writingWords } from "./words";

/** Marks a set as staged. The sweep discards those that a crash has left behind. */
export const STAGED_VERSION = -1;
/** Up to this many rows are quick enough to write in one transaction. */
export const MOST_UNSTAGED_ROWS = 2_000;
const ROWS_AT_ONCE = 1_000;

export async function stageSet(teacher: Teacher, details: SetDetails): Promise<SetWrite["set"]> {
  return db().wordSet.create({ data: { ...details, ...inWorkspaceOf(teacher), version: STAGED_VERSION } });
}

export async function fillStaged(teacher: Teacher, { set, entries }: SetWrite): Promise<void> {
  for await (const slice of inSlices(entries, ROWS_AT_ONCE)) {
    await writingWords(teacher, async (tx) => {
      // Meanwhile the teacher may have erased their account, or joined a department.
      if (!(await tx.wordSet.count({ where: { id: set.id, ...inWorkspaceOf(teacher) } }))) throw notFound();
      await putEntries(tx, teacher, [{ set, entries: slice }]);
    });
  }
}

export async function publishSets(
  tx: Transaction,
  teacher: Teacher,
  ids: string[],
  folder: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const { count } = await tx.wordSet.updateMany({
    where: { id: { in: ids }, ...inWorkspaceOf(teacher), version: STAGED_VERSION },
    data: { ...ownedBy(teacher), folder, version: 0 },
  });
  if (count < ids.length) throw notFound();
}

/** Ends all that leads to the sets, as deleting them would. `discardStaged` then does the rest. */
export async function unpublishSets(tx: Transaction, ids: string[]): Promise<void> {
  const where = { setId: { in: ids } };
  await tx.assignment.deleteMany({ where });
  await tx.practiceLink.deleteMany({ where });
  await tx.lmsActivity.updateMany({ where, data: { setId: null } });
  await tx.wordSet.updateMany({
    where: { id: { in: ids } },
    data: { ...madeBy(null), isShared: false, shareToken: null, version: STAGED_VERSION },
  });
}

/** Returns false if the sets were already empty. */
async function deleteSomeEntries(
  tx: Transaction,
  workspace: InWorkspace,
  setIds: string[],
): Promise<boolean> {
  const entries = await tx.$queryRaw<{ wordId: string; pictureId: string | null }[]>`
    DELETE FROM "Entry" WHERE id = ANY(ARRAY(
      SELECT id FROM "Entry" WHERE "setId" = ANY(${setIds}::text[]) LIMIT ${ROWS_AT_ONCE}
    )) RETURNING "wordId", "pictureId"`;
  await releaseWords(
    tx,
    entries.map(({ wordId }) => wordId),
  );
  await releasePictures(
    tx,
    workspace,
    entries.flatMap(({ pictureId }) => pictureId ?? []),
  );
  return entries.length > 0;
}

/** Deletes the entries of sets that no one can reach any more, with the words and pictures that only they used. */
export async function emptySets(workspace: InWorkspace, setIds: string[]): Promise<void> {
  do await giveWay();
  while (await writingWords(workspace, (tx) => deleteSomeEntries(tx, workspace, setIds)));
}

/** Deletes those of the sets that are staged. */
export async function discardStaged(workspace: InWorkspace, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const where = { id: { in: ids }, ...inWorkspaceOf(workspace), version: STAGED_VERSION };
  const staged = await db().wordSet.findMany({ where, select: { id: true } });
  if (staged.length === 0) return;
  await emptySets(
    workspace,
    staged.map(({ id }) => id),
  );
  await db().wordSet.deleteMany({ where });
}
