import type { Student } from "@/lib/auth/student";
import { db } from "@/lib/db/client";
import { KNOWN_DAYS } from "@/lib/known-days";
import { GUESSED, TEST } from "../scope";
import { collectionOf, type CollectedWord } from "./collection";

const WORDS_SHOWN = 6;

/** The class's collection as one student sees it. It holds nothing about any other child. */
export interface StudentShare {
  mastered: number;
  onTheWay: number;
  /** How many of the mastered words the student helped with. */
  helped: number;
  /** The latest of those or, if there are none, of all the mastered words. */
  words: CollectedWord[];
}

/** The words for which some of the collection's evidence is the student's: a guess they took part in, or their card. */
async function wordsHelpedWith({ id, classId }: Student, since: Date): Promise<Set<string>> {
  const rows = await db().$queryRaw<{ wordId: string }[]>`
    SELECT a."wordId" FROM "Participant" p
    JOIN "AttemptPlayer" part ON part."participantId" = p.id JOIN "Attempt" a ON a.id = part."attemptId"
    WHERE p."studentId" = ${id} AND a."classId" = ${classId} AND a."playedAt" >= ${since} AND ${TEST} AND ${GUESSED}
    UNION
    SELECT "wordId" FROM "Card" WHERE "studentId" = ${id} AND stability >= ${KNOWN_DAYS} AND "reviewedAt" >= ${since}`;
  return new Set(rows.map(({ wordId }) => wordId));
}

/** Null if the teacher has hidden the season, or no word is in the collection or on its way. */
export async function studentShare(student: Student): Promise<StudentShare | null> {
  const season = await db().class.findUnique({
    where: { id: student.classId },
    select: { seasonStartedAt: true, hidesSeason: true },
  });
  if (!season || season.hidesSeason) return null;
  const since = season.seasonStartedAt ?? new Date(0);
  const { mastered, onTheWay } = await collectionOf(student.classId, since);
  if (mastered.length + onTheWay.length === 0) return null;
  const helpedWith = await wordsHelpedWith(student, since);
  const own = mastered.filter(({ id }) => helpedWith.has(id));
  return {
    mastered: mastered.length,
    onTheWay: onTheWay.length,
    helped: own.length,
    // The addresses of the pictures are a teacher's, which a student may not open.
    words: (own.length > 0 ? own : mastered).slice(0, WORDS_SHOWN).map((it) => ({ ...it, pictureUrl: null })),
  };
}
