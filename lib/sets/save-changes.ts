import { teacherPictures } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import { checkDetails, checkEntry, checkWordCount } from "./checks";
import { byId, reorder, type Changes } from "./editor/changes";
import { putEntries, readEntries, readOrder, removeEntries, writeOrder } from "./entries";
import { BLANK_ENTRY, type Entry } from "./entry";
import { findSet } from "./sets";
import { releaseWords, writingWords } from "./words";

async function checkPictures(tx: Transaction, teacher: Teacher, entries: Entry[]): Promise<void> {
  const ids = entries.flatMap(({ pictureId }) => pictureId ?? []);
  if (ids.length === 0) return;
  const own = byId(
    await tx.picture.findMany({
      where: { ...teacherPictures(teacher), id: { in: ids } },
      select: { id: true },
    }),
  );
  const lost = entries.find(({ pictureId }) => pictureId && !own.has(pictureId));
  if (lost) throw new Problem("sets:problem.pictureGone", { term: lost.term }, 404);
}

/** Stores the editor's changes, unless the set has been saved elsewhere since `version`. */
export function saveChanges(
  teacher: Teacher,
  id: string,
  version: number,
  changes: Changes,
): Promise<{ version: number }> {
  return writingWords(teacher, async (tx) => {
    const set = await findSet(tx, teacher, id);
    if (set.version !== version) throw new Problem("sets:problem.changedElsewhere", {}, 409);
    const details = checkDetails({ ...set, ...changes.details });
    const order = reorder(await readOrder(tx, id), changes);
    checkWordCount(order.length);

    // A word's identity includes its languages, so a change of language rewrites every entry.
    const isRelabelled =
      details.language !== set.language || details.translationLanguage !== set.translationLanguage;
    const changed = byId(changes.rows);
    const stored = byId(await readEntries(tx, id, isRelabelled ? undefined : [...changed.keys()]));
    const rows = order.flatMap((id, position) => {
      if (!stored.has(id) && !changed.has(id)) return [];
      return checkEntry(
        { ...BLANK_ENTRY, ...stored.get(id), ...changed.get(id), id, position },
        position + 1,
      );
    });
    await checkPictures(tx, teacher, rows);

    const formerWords = await removeEntries(tx, id, changes.removed);
    await putEntries(tx, teacher, [{ set: { id, ...details }, entries: rows }]);
    await releaseWords(tx, formerWords);
    if (changes.removed.length + changes.placed.length > 0) await writeOrder(tx, order);
    await tx.wordSet.update({ where: { id }, data: { ...details, version: version + 1 } });
    return { version: version + 1 };
  });
}
