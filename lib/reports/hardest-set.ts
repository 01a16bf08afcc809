import { randomUUID } from "node:crypto";
import { authoredSets, teacherGames, teacherSets, teacherWords } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import type { Transaction } from "@/lib/db/client";
import { groupedBy } from "@/lib/grouped-by";
import { releasePictures } from "@/lib/media/pictures";
import { notFound } from "@/lib/problem";
import { checkDetails } from "@/lib/sets/checks";
import { putEntries, readEntries, removeEntries } from "@/lib/sets/entries";
import { BLANK_ENTRY, ENTRY_FIELDS, type Entry } from "@/lib/sets/entry";
import type { SetDetails } from "@/lib/sets/set-details";
import { insertSet } from "@/lib/sets/sets";
import { releaseWords, writingWords, type Languages } from "@/lib/sets/words";

type Found = Languages & { id: string; entry: Omit<Entry, "id"> };

/** A word takes its definition and picture from the set that was changed last, or else from its latest game. */
async function findWords(tx: Transaction, teacher: Teacher, ids: string[]): Promise<Found[]> {
  const words = await tx.word.findMany({
    where: { id: { in: ids }, ...teacherWords(teacher) },
    include: {
      entries: { where: { set: teacherSets(teacher) }, orderBy: { set: { updatedAt: "desc" } }, take: 1 },
      gameWords: {
        where: { game: teacherGames(teacher) },
        orderBy: { game: { createdAt: "desc" } },
        take: 1,
      },
    },
  });
  // The workspace's words include those of colleagues' private sets.
  const usable = words.filter(({ entries, gameWords }) => entries.length + gameWords.length > 0);
  if (usable.length < new Set(ids).size) throw notFound();
  return words
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ id, language, translationLanguage, term, translation, entries, gameWords }) => {
      const known = { ...BLANK_ENTRY, ...(entries[0] ?? gameWords[0]), term, translation };
      const entry = Object.fromEntries(ENTRY_FIELDS.map((field) => [field, known[field]])) as Found["entry"];
      return { id, language, translationLanguage, entry };
    });
}

/** Replaces a set's words. The version is raised, so that an open editor cannot overwrite them without noticing. */
async function refill(
  tx: Transaction,
  teacher: Teacher,
  set: Languages & { id: string; version: number },
  words: Found[],
): Promise<void> {
  const pictureIds = (await readEntries(tx, set.id)).flatMap(({ pictureId }) => pictureId ?? []);
  const formerIds = await removeEntries(tx, set.id);
  await putEntries(tx, teacher, [
    { set, entries: words.map(({ entry }, position) => ({ ...entry, id: randomUUID(), position })) },
  ]);
  await releaseWords(tx, formerIds);
  await releasePictures(tx, teacher, pictureIds);
  const version = set.version + 1;
  await tx.wordSet.update({ where: { id: set.id }, data: { version, reportVersion: version } });
}

/**
 * Reuses an earlier set with these details, but never overwrites one that the teacher has edited, shared or
 * assigned.
 */
async function setOfWords(
  tx: Transaction,
  teacher: Teacher,
  details: SetDetails,
  words: Found[],
): Promise<string> {
  const { title, language, translationLanguage } = details;
  const earlier = await tx.wordSet.findMany({
    where: { ...authoredSets(teacher), title, language, translationLanguage, archivedAt: null },
    orderBy: { createdAt: "desc" },
    include: {
      entries: { select: { wordId: true } },
      assignments: { select: { classId: true } },
      practiceLink: true,
    },
  });
  const ids = new Set(words.map(({ id }) => id));
  const same = earlier.find(
    ({ entries }) => entries.length === ids.size && entries.every(({ wordId }) => ids.has(wordId)),
  );
  if (same) return same.id;

  const untouched = earlier.find(
    (it) =>
      it.reportVersion === it.version &&
      !it.shareToken &&
      !it.practiceLink &&
      !it.isShared &&
      it.assignments.length === 0,
  );
  if (untouched) {
    await refill(tx, teacher, untouched, words);
    return untouched.id;
  }
  const { id } = await insertSet(
    tx,
    teacher,
    details,
    words.map(({ entry }) => entry),
  );
  await tx.wordSet.update({ where: { id }, data: { reportVersion: 0 } });
  return id;
}

/**
 * Puts words into the set of hardest words that has this title, and returns the sets' ids. There are several sets
 * if the words' languages differ. The words keep their history.
 */
export function setsOfWords(
  teacher: Teacher,
  wordIds: string[],
  { title }: { title: string },
): Promise<string[]> {
  return writingWords(teacher, async (tx) => {
    const words = await findWords(tx, teacher, wordIds);
    // A word with no translation suits any set of its language.
    const languagesOf = ({ language, translationLanguage }: Found): Languages => ({
      language,
      translationLanguage:
        translationLanguage ||
        (words.find((it) => it.language === language && it.translationLanguage)?.translationLanguage ?? ""),
    });
    const setIds = [];
    for (const group of groupedBy(words, (word) => JSON.stringify(languagesOf(word))).values()) {
      const [first] = group;
      if (!first) continue;
      const details = checkDetails({ title, topic: "", ...languagesOf(first) });
      setIds.push(await setOfWords(tx, teacher, details, group));
    }
    return setIds;
  });
}
