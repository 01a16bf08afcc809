import type { Transaction } from "@/lib/db/client";

/** A student who is no more than a name from a roster. */
const UNTOUCHED = {
  removedAt: null,
  support: null,
  homeLanguage: null,
  hasExtraTime: false,
  picturesOnly: false,
  identity: null,
  cards: { none: {} },
  ownTranslations: { none: {} },
  participants: { none: {} },
  formerPlaces: { none: {} },
} as const;

/**
 * An LMS's roster may have added a child to a class before their teacher moves them there. The student who has moved
 * then takes the place of that double, unless the double has anything to lose. The caller has locked the class.
 */
export async function mergeDoubles(tx: Transaction, classId: string): Promise<void> {
  const course = await tx.lmsCourse.findUnique({ where: { classId } });
  if (!course) return;
  const courseId = course.id;
  const earlier = await tx.lmsStudent.findMany({
    where: {
      course: { platformId: course.platformId },
      student: { classId, removedAt: null, lmsTies: { none: { courseId } } },
    },
    distinct: "studentId",
  });
  const movedIds = new Map(earlier.map(({ subject, studentId }) => [subject, studentId]));
  const doubles = await tx.lmsStudent.findMany({
    where: { courseId, subject: { in: [...movedIds.keys()] }, student: { classId, ...UNTOUCHED } },
  });
  for (const { subject } of doubles) {
    await tx.lmsStudent.updateMany({
      where: { courseId, subject },
      data: { studentId: movedIds.get(subject) },
    });
  }
  await tx.student.deleteMany({ where: { id: { in: doubles.map(({ studentId }) => studentId) } } });
}
