// A newcomer's word that the department has too, a twin, becomes that word, with its history. Rewriting a year's results
// takes seconds, so twins move in under a marked key and are merged a few at a time. Each word's rows move together,
// so all is consistent in between, and the sweep finishes what a crash has left.
import { moveToSql, workspaceRowsSql } from "@/lib/access/membership";
import type { InWorkspace } from "@/lib/access/owner";
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { wakeWatcher } from "@/lib/games/store/change-signal";
import { writingWords } from "@/lib/sets/words";
import { giveWay } from "@/lib/slices";
import { holdGamesWith } from "./move-games";
import { isIn, pairsSql, referencesSql, relink, type Replacement } from "./references";

export const ROWS_AT_ONCE = 1_000;

/** A condition on a word. A twin's key is "twin", its id and its real key, with spaces, which no real key has. */
export const IS_TWIN = Prisma.sql`key LIKE 'twin %'`;

/** The next twins, which have about `ROWS_AT_ONCE` rows between them. `new` is null if the other word has gone since. */
function nextTwins(
  tx: Transaction,
  workspace: InWorkspace,
): Promise<{ old: string; key: string; new: string | null }[]> {
  return tx.$queryRaw`
    SELECT old, twin.key, (SELECT id FROM "Word" WHERE ${workspaceRowsSql(workspace, "Word")} AND key = twin.key) AS new
    FROM (
      SELECT DISTINCT ON (key) * FROM (
        SELECT w.id AS old, split_part(key, ' ', 3) AS key
        FROM "Word" w, LATERAL (SELECT UNION ALL ${referencesSql(Prisma.sql`w.id`)} OFFSET 0) used
        WHERE ${workspaceRowsSql(workspace, "w")} AND ${IS_TWIN} LIMIT ${ROWS_AT_ONCE}
      ) first
    ) twin`;
}

/** A student may have met both words while they waited. The more practised card stays, with the answers of both. */
async function dropDoubleCards(tx: Transaction, pairs: Replacement[]): Promise<void> {
  const doubles = await tx.$queryRaw<Replacement[]>`
    SELECT CASE WHEN a.reps > b.reps THEN b.id ELSE a.id END AS old,
      CASE WHEN a.reps > b.reps THEN a.id ELSE b.id END AS new
    FROM ${pairsSql(pairs)},
      LATERAL (SELECT id, reps, "studentId" FROM "Card" WHERE "wordId" = pair.old OFFSET 0) a,
      LATERAL (SELECT id, reps FROM "Card" WHERE "studentId" = a."studentId" AND "wordId" = pair.new LIMIT 1) b`;
  if (doubles.length > 0) {
    await tx.$executeRaw`UPDATE "Review" SET "cardId" = new FROM ${pairsSql(doubles)} WHERE "cardId" = old`;
    await tx.card.deleteMany({ where: { id: { in: doubles.map(({ old }) => old) } } });
  }
  await tx.$executeRaw`
    DELETE FROM "OwnTranslation" t USING ${pairsSql(pairs)} WHERE t."wordId" = old
      AND EXISTS (SELECT FROM "OwnTranslation" WHERE "studentId" = t."studentId" AND "wordId" = new)`;
}

/** Returns false if there were none left. The caller holds the workspace's lock. */
async function mergeSomeTwins(tx: Transaction, workspace: InWorkspace): Promise<boolean> {
  const twins = await nextTwins(tx, workspace);
  if (twins.length === 0) return false;
  const pairs: Replacement[] = [];
  for (const { old, key, new: id } of twins) {
    if (id) pairs.push({ old, new: id });
    else await tx.word.update({ where: { id: old }, data: { key } });
  }
  const oldIds = pairs.map(({ old }) => old);
  await holdGamesWith(tx, oldIds, isIn(workspace));
  await dropDoubleCards(tx, pairs);
  await relink(tx, "Word", isIn(workspace), pairs);
  await tx.$executeRaw`DELETE FROM "Word" WHERE id = ANY(${oldIds}::text[])`;
  return true;
}

/** Moves a newcomer's words into the department, and merges the first twins, which for a short history is all of them. */
export async function moveWords(tx: Transaction, from: InWorkspace, to: InWorkspace): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Word" w SET ${moveToSql(to)}, key = coalesce(
      (SELECT 'twin ' || w.id || ' ' || key FROM "Word" WHERE ${workspaceRowsSql(to, "Word")} AND key = w.key), key)
    WHERE ${workspaceRowsSql(from, "w")}`;
  await mergeSomeTwins(tx, to);
}

export async function mergeTwins(workspace: InWorkspace): Promise<void> {
  do await giveWay();
  while (await writingWords(workspace, (tx) => mergeSomeTwins(tx, workspace)));
  wakeWatcher();
}
