import type { Teacher } from "@/lib/auth/teacher";
import type { Transaction } from "@/lib/db/client";
import { notFound } from "@/lib/problem";
import { BLANK_ENTRY, ENTRY_FIELDS, type Entry } from "@/lib/words/entry";
import { insertSet } from "@/lib/words/sets";
import { checkDetails } from "@/lib/words/checks";
import { writingWords, type Languages } from "@/lib/words/words";
import { groupedBy } from "./grouped-by";

type Found = Languages & { id: string; entry: Omit<Entry, "id"> };

/** A word takes its definition and picture from the set that was changed last, or else from its latest game. */
async function findWords(tx: Transaction, teacher: Teacher, ids: string[]): Promise<Found[]> {
  const words = await tx.word.findMany({
    where: { id: { in: ids }, teacherId: teacher.id },
    include: {
      entries: { orderBy: { set: { updatedAt: "desc" } }, take: 1 },
      gameWords: { orderBy: { game: { createdAt: "desc" } }, take: 1 },
    },
  });
  if (words.length < new Set(ids).size) throw notFound();
  return words
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ id, language, translationLanguage, term, translation, entries, gameWords }) => {
      const known = { ...BLANK_ENTRY, ...(entries[0] ?? gameWords[0]), term, translation };
      const entry = Object.fromEntries(ENTRY_FIELDS.map((field) => [field, known[field]])) as Found["entry"];
      return { id, language, translationLanguage, entry };
    });
}

/**
 * Puts words into a new set, where they keep their history. A set has one pair of languages, so a mixture makes
 * several. A second click finds the sets of the first.
 */
export function setsOfWords(
  teacher: Teacher,
  wordIds: string[],
  { title, topic }: { title: string; topic: string },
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
      const ids = group.map(({ id }) => id);
      const alike = await tx.wordSet.findMany({
        where: {
          teacherId: teacher.id,
          title,
          archivedAt: null,
          entries: { every: { wordId: { in: ids } } },
        },
        select: { id: true, _count: { select: { entries: true } } },
      });
      const details = checkDetails({ title, topic, ...languagesOf(first) });
      const set =
        alike.find(({ _count }) => _count.entries === ids.length) ??
        (await insertSet(
          tx,
          teacher,
          details,
          group.map(({ entry }) => entry),
        ));
      setIds.push(set.id);
    }
    return setIds;
  });
}
