import { randomBytes } from "node:crypto";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { copyPictures } from "@/lib/media/pictures";
import { Problem } from "@/lib/problem";
import type { EditedSet } from "./editor/changes";
import { readEntries } from "./entries";
import { detailsOf } from "./set-details";
import { inheritStems } from "./set-stems";
import { findManagedSet, insertSet } from "./sets";
import { writingWords } from "./words";

const TOKEN_BYTES = 18;

/** A set that is already shared keeps its link. */
export function shareSet(teacher: Teacher, id: string): Promise<{ token: string }> {
  return writingWords(teacher, async (tx) => {
    const { shareToken, updatedAt } = await findManagedSet(tx, teacher, id);
    const token = shareToken ?? randomBytes(TOKEN_BYTES).toString("base64url");
    await tx.wordSet.update({ where: { id }, data: { shareToken: token, updatedAt } });
    return { token };
  });
}

export async function stopSharing(teacher: Teacher, id: string): Promise<void> {
  const { updatedAt } = await findManagedSet(db(), teacher, id);
  await db().wordSet.updateMany({ where: { id }, data: { shareToken: null, updatedAt } });
}

async function readShared(tx: Transaction, token: string): Promise<EditedSet | undefined> {
  const set = /^[\w-]+$/.test(token) && (await tx.wordSet.findUnique({ where: { shareToken: token } }));
  return set ? { details: detailsOf(set), entries: await readEntries(tx, set.id) } : undefined;
}

/** Anyone with the token may read the set. The result says nothing about the set's owner. */
export function sharedSet(token: string): Promise<EditedSet | undefined> {
  return readShared(db(), token);
}

/** The copy has words and pictures of its own, so it outlives the original and its owner's account. */
export function takeCopy(teacher: Teacher, token: string): Promise<{ id: string }> {
  return writingWords(teacher, async (tx) => {
    const shared = await readShared(tx, token);
    if (!shared) throw new Problem("sets:problem.linkGone", {}, 404);
    const copy = await insertSet(
      tx,
      teacher,
      shared.details,
      await copyPictures(tx, teacher, shared.entries),
    );
    return inheritStems(tx, teacher, copy, { shareToken: token });
  });
}
