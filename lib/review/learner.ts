import type { Student } from "@/lib/auth/student";
import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { canonicalTimeZone } from "./days";

export interface LearnerSettings {
  timeZone: string;
  picturesOnly: boolean;
}

/** A student, with what shapes their review. */
export interface Learner extends Student, LearnerSettings {
  homeLanguage: string | null;
}

export const LEARNER = {
  id: true,
  name: true,
  classId: true,
  timeZone: true,
  picturesOnly: true,
  homeLanguage: true,
} as const;

export function learnerOf({ id }: Student): Promise<Learner> {
  return db().student.findUniqueOrThrow({ where: { id }, select: LEARNER });
}

/** An unknown time zone is ignored rather than refused, because a child could do nothing about the error. */
export async function changeSettings(
  { id }: Student,
  { timeZone, picturesOnly }: Partial<LearnerSettings>,
): Promise<void> {
  await db().student.update({
    where: { id },
    data: { timeZone: timeZone ? canonicalTimeZone(timeZone) : undefined, picturesOnly },
  });
}

/**
 * The only words that a student may answer or annotate: those assigned to or played by their class, or begun. A class
 * that they have moved on from counts too, as answers may still be waiting on their device.
 */
export function inReachOf({ id, classId }: Student): Prisma.WordWhereInput {
  const former = { class: { formerPlaces: { some: { studentId: id } } } };
  return {
    OR: [
      { cards: { some: { studentId: id } } },
      { entries: { some: { set: { assignments: { some: { classId } } } } } },
      { attempts: { some: { classId } } },
      { entries: { some: { set: { assignments: { some: former } } } } },
      { attempts: { some: former } },
    ],
  };
}
