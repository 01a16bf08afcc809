import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { releasePictures } from "@/lib/media/pictures";
import { Problem } from "@/lib/problem";
import { checkDetails, checkRowCount } from "./checks";
import { copyEntries, readEntries, removeEntries } from "./entries";
import type { Entry } from "./entry";
import { planImport } from "./match";
import { inheritStems } from "./set-stems";
import { findManagedSet, findSet, insertSet, type StoredSet } from "./sets";
import { releaseWords, writingWords } from "./words";

/** The copy is private, and is filed beside the original. */
export function copySet(teacher: Teacher, id: string, title: string): Promise<{ id: string }> {
  return writingWords(teacher, async (tx) => {
    const set = await findSet(tx, teacher, id);
    const details = { ...checkDetails({ ...set, title }), folder: [...set.folder] };
    const copy = await insertSet(tx, teacher, details, []);
    await copyEntries(tx, id, copy.id);
    return inheritStems(tx, teacher, copy, { id });
  });
}

/** Makes a new set that holds each word of the given sets once. The given sets are not changed. */
export function mergeSets(teacher: Teacher, ids: string[], title: string): Promise<{ id: string }> {
  return writingWords(teacher, async (tx) => {
    const sets: StoredSet[] = [];
    for (const id of new Set(ids)) sets.push(await findSet(tx, teacher, id));
    /** Returns the value that the sets share, or undefined if they disagree. Sets with no value are ignored. */
    const shared = (detail: "topic" | "language" | "translationLanguage" | "cefr"): string | undefined => {
      const values = new Set(sets.map((set) => set[detail]).filter(Boolean));
      return values.size > 1 ? undefined : ([...values][0] ?? "");
    };
    const [language, translationLanguage] = [shared("language"), shared("translationLanguage")];
    if (language === undefined || translationLanguage === undefined) {
      throw new Problem("sets:problem.mixedLanguages");
    }
    const topic = shared("topic") ?? "";
    const details = checkDetails({
      title,
      topic,
      language,
      translationLanguage,
      cefr: shared("cefr") || null,
    });
    checkRowCount(await tx.entry.count({ where: { setId: { in: ids } } }));
    const entries: Entry[] = [];
    for (const { id } of sets) entries.push(...(await readEntries(tx, id)));
    const merged = await insertSet(tx, teacher, details, planImport([], entries).added);
    return inheritStems(tx, teacher, merged, { id: { in: ids } });
  });
}

export async function setArchived(teacher: Teacher, id: string, isArchived: boolean): Promise<void> {
  const { updatedAt } = await findManagedSet(db(), teacher, id);
  await db().wordSet.updateMany({
    where: { id },
    data: { archivedAt: isArchived ? new Date() : null, updatedAt },
  });
}

/** Deletes the set, but keeps those of its words and pictures that are used elsewhere. The caller checks access. */
export async function removeSet(tx: Transaction, teacher: Teacher, id: string): Promise<void> {
  const where = { setId: id, pictureId: { not: null } };
  const pictured = await tx.entry.findMany({ where, select: { pictureId: true } });
  const pictureIds = pictured.flatMap(({ pictureId }) => pictureId ?? []);
  await releaseWords(tx, await removeEntries(tx, id));
  await releasePictures(tx, teacher, pictureIds);
  await tx.wordSet.delete({ where: { id } });
}

export function deleteSet(teacher: Teacher, id: string): Promise<void> {
  return writingWords(teacher, async (tx) => {
    await findManagedSet(tx, teacher, id);
    await removeSet(tx, teacher, id);
  });
}
