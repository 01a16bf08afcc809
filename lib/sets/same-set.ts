import { teacherSets } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { readEntriesOfSets } from "./entries";
import type { EntryDraft } from "./entry";
import { planImport } from "./match";

/** The id of the teacher's set that has just these words, and all that the list says about them. It may say more. */
export async function findSameSet(
  teacher: Teacher,
  language: string,
  words: readonly EntryDraft[],
): Promise<string | undefined> {
  const term = { in: words.map((it) => it.term) };
  const sets = await db().wordSet.findMany({
    where: { ...teacherSets(teacher), language, archivedAt: null, entries: { every: { word: { term } } } },
    select: { id: true },
  });
  const entriesById = await readEntriesOfSets(
    db(),
    sets.map(({ id }) => id),
  );
  const same = [...entriesById].find(([, entries]) => {
    const { added, unchanged } = planImport(entries, words);
    return added.length === 0 && unchanged === entries.length;
  });
  return same?.[0];
}
