import { randomUUID } from "node:crypto";
import { assignSet } from "@/lib/review/assignments";
import { db } from "@/lib/db/client";
import { nextRound } from "@/lib/review/round";
import { saveAnswers } from "@/lib/review/save-answers";
import { aLesson } from "./games";

export const DAY = 24 * 3_600_000;

/** One student of a lesson, who answers words by their terms. */
export function pupil({ teacher, classId, idOf }, letter = "A") {
  const student = { id: idOf(letter), name: letter, classId };
  const wordId = async (term: string) =>
    (await db().word.findFirstOrThrow({ where: { workspaceId: teacher.workspaceId, term } })).id;
  const draft = async (term: string, result = "right", at = new Date()) => ({
    id: randomUUID(),
    wordId: await wordId(term),
    exercise: "type",
    result,
    ms: 4000,
    at: at.getTime(),
  });
  return {
    student,
    wordId,
    draft,
    answer: async (term: string, result = "right", at = new Date()) =>
      saveAnswers(student, [await draft(term, result, at)], at),
    round: async (choice = {}, now = new Date()) =>
      (await nextRound(student, choice, now)).words.map(({ term, reason }) => `${term} ${reason}`),
    cards: () =>
      db().card.findMany({ where: { studentId: student.id }, include: { word: true, reviews: true } }),
  };
}

/** A lesson whose set is assigned to its class. */
export async function homework(options = {}, dueOn: string | null = null) {
  const lesson = await aLesson(options);
  await assignSet(lesson.teacher, lesson.classId, lesson.set.id, dueOn);
  return { ...lesson, ana: pupil(lesson, "A"), bo: pupil(lesson, "B") };
}
