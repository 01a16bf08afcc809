import type { Student } from "@/lib/auth/student";
import { db } from "@/lib/db/client";
import { LIMITS } from "@/lib/limits";
import type { Picture } from "@/lib/media/pictures";
import { pageOf } from "@/lib/paging";
import { Problem, notFound } from "@/lib/problem";
import { cleanText } from "@/lib/text/clean";
import { inReachOf, learnerOf } from "./learner";
import { progressOf, standingOf, type Progress, type Standing } from "./plan";
import { assignedSets, poolOf, type AssignedSet } from "./pool";
import { readWords } from "./read-words";
import type { StudyWord } from "./study-word";

const WORDS_A_PAGE = 100;

export interface SetPage extends Omit<AssignedSet, "wordIds"> {
  progress: Progress;
  words: (StudyWord & { standing: Standing })[];
  hasMore: boolean;
  homeLanguage: string | null;
}

/** Null unless the set is assigned to the student's class. */
export async function setPage(student: Student, setId: string, askedPage = 0): Promise<SetPage | null> {
  const learner = await learnerOf(student);
  const pool = await poolOf(learner, new Date());
  const found = pool.sets.find(({ id }) => id === setId);
  if (!found) return null;
  const { wordIds, ...set } = found;
  // A word that cannot be asked is listed too, so that the student can give it a translation of their own.
  const assigned = learner.picturesOnly ? [] : await assignedSets(learner.classId);
  const listed = assigned.find(({ id }) => id === setId)?.wordIds ?? wordIds;
  // The words are not in the set's order, or a student could count down the list to the number that a game shows.
  const { items, page } = pageOf(listed.toSorted(), askedPage, WORDS_A_PAGE);
  const words = await readWords(learner, items);
  return {
    ...set,
    progress: progressOf(pool, wordIds),
    words: words.map((word) => ({ ...word, standing: standingOf(pool.cards.get(word.id)) })),
    hasMore: listed.length > (page + 1) * WORDS_A_PAGE,
    homeLanguage: learner.homeLanguage,
  };
}

/** Stores a translation that only this student sees. Empty text removes it. */
export async function setOwnTranslation(
  student: Student,
  wordId: string,
  typed: string,
): Promise<{ text: string }> {
  const text = cleanText(typed);
  if (text.length > LIMITS.termLength)
    throw new Problem("review:problem.tooLong", { limit: LIMITS.termLength });
  if (!(await db().word.count({ where: { id: wordId, ...inReachOf(student) } }))) {
    throw new Problem("review:problem.notYours", {}, 404);
  }
  const key = { studentId: student.id, wordId };
  if (!text) await db().ownTranslation.deleteMany({ where: key });
  else
    await db().ownTranslation.upsert({
      where: { studentId_wordId: key },
      create: { ...key, text },
      update: { text },
    });
  return { text };
}

export async function studentPicture(student: Student, id: string): Promise<Picture> {
  const used = { some: { word: inReachOf(student) } };
  const picture = await db().picture.findFirst({
    where: { id, OR: [{ entries: used }, { gameWords: used }] },
  });
  if (!picture) throw notFound();
  return picture;
}
