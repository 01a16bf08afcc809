import { authoredSets, teacherWordsSql } from "@/lib/access/scopes";
import { authoredSetsSql } from "@/lib/access/shared-sets";
import type { Teacher } from "@/lib/access/teacher";
import { db, type Transaction } from "@/lib/db/client";
import { lexiconLanguageOf } from "@/lib/lexicon/languages";
import { checkDetails } from "../checks";
import { BLANK_ENTRY } from "../entry";
import { insertSet } from "../sets";
import { writingWords } from "../words";
import type { LanguagePair } from "./language-pair";
import { starterSet } from "./starter-set";

interface PossibleCopy {
  id: string;
  isArchived: boolean;
  terms: string[];
}

/** Over twice the words of the largest topic. */
const LARGEST_COPY = 250;

/** The teacher's sets in these languages that are small enough to be a topic's copy. Archived ones come last. */
export function possibleCopies(
  tx: Transaction,
  teacher: Teacher,
  { language, translationLanguage }: LanguagePair,
): Promise<PossibleCopy[]> {
  return tx.$queryRaw<PossibleCopy[]>`
    SELECT s.id, s."archivedAt" IS NOT NULL AS "isArchived", json_agg(w.term) AS terms
    FROM "Word" w JOIN "Entry" e ON e."wordId" = w.id JOIN "WordSet" s ON s.id = e."setId"
    WHERE ${teacherWordsSql(teacher, "w")} AND ${authoredSetsSql(teacher)}
      AND s.language = ${language} AND s."translationLanguage" = ${translationLanguage}
    GROUP BY s.id HAVING count(*) <= ${LARGEST_COPY}::int
    ORDER BY "isArchived", s."createdAt"`;
}

/**
 * Finds a topic's copy by its words, because a title proves nothing: the copy may be renamed, and an "Animals" may be
 * the teacher's own. A set is a copy if the shared terms are over half of both it and the topic.
 */
export function copyAmong(sets: PossibleCopy[], topicTerms: string[]): PossibleCopy | undefined {
  const wanted = new Set(topicTerms);
  return sets.find(
    ({ terms }) => 2 * terms.filter((term) => wanted.has(term)).length > Math.max(terms.length, wanted.size),
  );
}

/**
 * If the teacher already has a copy of the topic, that copy is returned with its edits and taken out of the
 * archive.
 */
export function addStarterSet(teacher: Teacher, topic: string, pair: LanguagePair): Promise<{ id: string }> {
  const set = starterSet(topic, pair.language, pair.translationLanguage);
  const entries = set.entries.map((entry) => ({ ...BLANK_ENTRY, ...entry }));
  const terms = entries.map(({ term }) => term);
  return writingWords(teacher, async (tx) => {
    const copy = copyAmong(await possibleCopies(tx, teacher, set), terms);
    if (!copy) return insertSet(tx, teacher, checkDetails(set), entries);
    if (copy.isArchived) await tx.wordSet.update({ where: { id: copy.id }, data: { archivedAt: null } });
    return { id: copy.id };
  });
}

/** The languages of the teacher's latest set, or else a guess from the language that they read. */
export async function likelyPair(teacher: Teacher, locale: string): Promise<LanguagePair> {
  const latest = await db().wordSet.findFirst({
    where: authoredSets(teacher),
    orderBy: { updatedAt: "desc" },
  });
  const taught = lexiconLanguageOf(latest?.language);
  const language = taught ?? (locale === "en" ? "es" : "en");
  const other = lexiconLanguageOf(taught ? latest?.translationLanguage : locale);
  return { language, translationLanguage: other && other !== language ? other : "" };
}
