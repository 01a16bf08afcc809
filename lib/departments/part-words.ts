// The reverse of `merge-words.ts`. Before someone with a long history leaves, the rows that will go with them are given
// twins of the words that the department needs too, a few at a time. The move itself then has few rows to rewrite. If it
// fails or never comes, merging the twins puts everything back.
import { randomUUID } from "node:crypto";
import { workspaceRowsSql } from "@/lib/access/membership";
import type { InWorkspace } from "@/lib/access/owner";
import { db, type Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { writingWords } from "@/lib/sets/words";
import { giveWay, inSlices } from "@/lib/slices";
import { IS_TWIN, ROWS_AT_ONCE } from "./merge-words";
import { holdGamesWith } from "./move-games";
import { countUses, isHeldBy, pairsSql, referencesSql, relink, type Holders } from "./references";

const HOLDERS_AT_ONCE = 25;

/** The words that the holders use, in groups with about `ROWS_AT_ONCE` of their rows. */
async function wordGroups(holders: Holders): Promise<string[][]> {
  const uses = new Map<string, number>();
  for (const [holder, ids] of Object.entries(holders)) {
    for await (const some of inSlices(ids, HOLDERS_AT_ONCE)) {
      for (const [id, count] of await countUses(db(), "Word", isHeldBy({ [holder]: some })))
        uses.set(id, count + (uses.get(id) ?? 0));
    }
  }
  const groups: string[][] = [];
  let rows = Infinity;
  for (const [id, count] of uses) {
    if (rows >= ROWS_AT_ONCE) {
      groups.push([]);
      rows = 0;
    }
    groups.at(-1)?.push(id);
    rows += count;
  }
  return groups;
}

async function partSome(
  tx: Transaction,
  workspace: InWorkspace,
  going: Holders,
  ids: string[],
): Promise<void> {
  const goes = isHeldBy(going);
  const staying = referencesSql(Prisma.sql`w.id`, (holder) => Prisma.sql`NOT ${goes(holder)}`);
  const shared = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Word" w, LATERAL (${staying} LIMIT 1) used
    WHERE id = ANY(${ids}::text[]) AND ${workspaceRowsSql(workspace, "w")} AND NOT ${IS_TWIN}`;
  const pairs = shared.map(({ id }) => ({ old: id, new: randomUUID() }));
  await holdGamesWith(
    tx,
    shared.map(({ id }) => id),
    goes,
  );
  await tx.$executeRaw`
    INSERT INTO "Word"
    SELECT twin.* FROM ${pairsSql(pairs)} JOIN "Word" w ON w.id = old,
      jsonb_populate_record(w, jsonb_build_object('id', new, 'key', 'twin ' || new || ' ' || w.key)) twin`;
  await relink(tx, "Word", goes, pairs);
}

/** A history that is short enough for one transaction is left as it is. */
export async function partWords(workspace: InWorkspace, going: Holders): Promise<void> {
  const groups = await wordGroups(going);
  if (groups.length < 2) return;
  for (const ids of groups) {
    await giveWay();
    await writingWords(workspace, (tx) => partSome(tx, workspace, going, ids));
  }
}
