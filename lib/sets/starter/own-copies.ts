import { teacherSets, teacherWordsSql } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { checkDetails } from "../checks";
import { BLANK_ENTRY } from "../entry";
import { insertSet } from "../sets";
import { writingWords } from "../words";
import { starterSet, type StarterSet, type TopicId } from "./starter-set";
import { starterLanguageOf, type LanguagePair } from "./starter-word";

/**
 * Finds the teacher's copy of a starter topic by its words, because a title proves nothing: the copy may be
 * renamed, and an "Animals" may be the teacher's own. A set is a copy if the shared terms are over half of both it
 * and the topic. An unarchived copy is preferred.
 */
async function findCopy(
  tx: Transaction,
  teacher: Teacher,
  { language, translationLanguage, entries }: StarterSet,
): Promise<{ id: string; isArchived: boolean } | undefined> {
  const [copy] = await tx.$queryRaw<{ id: string; isArchived: boolean }[]>`
    SELECT s.id, s."archivedAt" IS NOT NULL AS "isArchived"
    FROM "Word" w JOIN "Entry" e ON e."wordId" = w.id JOIN "WordSet" s ON s.id = e."setId"
    WHERE ${teacherWordsSql(teacher, "w")} AND w.term = ANY(${entries.map(({ term }) => term)}::text[])
      AND s.language = ${language} AND s."translationLanguage" = ${translationLanguage}
    GROUP BY s.id
    HAVING 2 * count(*) > greatest(${entries.length}::int, (SELECT count(*) FROM "Entry" WHERE "setId" = s.id))
    ORDER BY "isArchived", s."createdAt" LIMIT 1`;
  return copy;
}

/** The id of the teacher's copy of a topic, unless they have none or have archived it. */
export async function ownCopyOf(teacher: Teacher, set: StarterSet): Promise<string | undefined> {
  const copy = await findCopy(db(), teacher, set);
  return copy?.isArchived ? undefined : copy?.id;
}

/**
 * If the teacher already has a copy of the topic, that copy is returned with its edits and taken out of the
 * archive.
 */
export function addStarterSet(teacher: Teacher, topic: TopicId, pair: LanguagePair): Promise<{ id: string }> {
  const set = starterSet(topic, pair.language, pair.translationLanguage);
  const entries = set.entries.map((entry) => ({ ...BLANK_ENTRY, ...entry }));
  return writingWords(teacher, async (tx) => {
    const copy = await findCopy(tx, teacher, set);
    if (!copy) return insertSet(tx, teacher, checkDetails(set), entries);
    if (copy.isArchived) await tx.wordSet.update({ where: { id: copy.id }, data: { archivedAt: null } });
    return { id: copy.id };
  });
}

/** The languages of the teacher's latest set, or else a guess from the language that they read. */
export async function likelyPair(teacher: Teacher, locale: string): Promise<LanguagePair> {
  const latest = await db().wordSet.findFirst({
    where: teacherSets(teacher),
    orderBy: { updatedAt: "desc" },
  });
  const taught = starterLanguageOf(latest?.language);
  const language = taught ?? (locale === "en" ? "es" : "en");
  const other = starterLanguageOf(taught ? latest?.translationLanguage : locale);
  return { language, translationLanguage: other && other !== language ? other : "" };
}
