import { randomUUID } from "node:crypto";
import { moveToSql } from "@/lib/access/membership";
import { inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import type { Transaction } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { countUses, isIn, pairsSql, relink, type Kind } from "./references";

/** What only the leaver uses moves and keeps its id. What the department uses too is copied. */
async function take(tx: Transaction, kind: Kind, department: InWorkspace, home: InWorkspace): Promise<void> {
  const table = Prisma.raw(`"${kind}"`);
  const needed = [...(await countUses(tx, kind, isIn(home))).keys()];
  const staying = await countUses(tx, kind, isIn(department));
  const moving = needed.filter((id) => !staying.has(id));
  const copies = needed.filter((id) => staying.has(id)).map((old) => ({ old, new: randomUUID() }));
  await tx.$executeRaw`UPDATE ${table} SET ${moveToSql(home)} WHERE id = ANY(${moving}::text[])`;
  const owner = JSON.stringify(inWorkspaceOf(home));
  await tx.$executeRaw`
    INSERT INTO ${table}
    SELECT copy.* FROM ${pairsSql(copies)} JOIN ${table} original ON original.id = old,
      jsonb_populate_record(original, ${owner}::text::jsonb || jsonb_build_object('id', new)) copy`;
  await relink(tx, kind, isIn(home), copies);
}

/** Gives a leaver's new workspace the words and pictures that its sets, games and students use. */
export async function takeWordsAndPictures(
  tx: Transaction,
  department: InWorkspace,
  home: InWorkspace,
): Promise<void> {
  await take(tx, "Word", department, home);
  await take(tx, "Picture", department, home);
}
