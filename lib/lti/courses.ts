// Which class an LMS's course is.
import { platformCourses } from "@/lib/access/lms";
import { teacherClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { createClass } from "@/lib/classes/classes";
import { db, type Transaction } from "@/lib/db/client";
import type { LmsCourse, LmsPlatform, Prisma } from "@/lib/db/generated/client";
import { sharingTransaction } from "@/lib/db/shared-transaction";
import type { Locale } from "@/lib/i18n/locales";
import { notFound } from "@/lib/problem";
import type { Launch } from "./read-launch";

/** The choice that makes a class, where otherwise a class's id is given. */
export const NEW_CLASS = "new";

/** Begins the `contextId` of a course that its LMS has since used for another class. */
const ENDED = "ended ";
export const ENDED_COURSE = { contextId: { startsWith: ENDED } };

/** Null until a teacher has opened the course, and again once its class is archived. */
export async function courseOf(platform: LmsPlatform, { course }: Launch): Promise<LmsCourse | null> {
  const { contextId, title, rosterUrl } = course;
  const found = await db().lmsCourse.findFirst({
    where: { contextId, AND: [platformCourses(platform), { class: { archivedAt: null } }] },
  });
  if (!found) return null;
  // Not every kind of launch names the roster, so a launch without it changes nothing.
  const latest = { title: title || found.title, rosterUrl: rosterUrl ?? found.rosterUrl };
  if (latest.title !== found.title || latest.rosterUrl !== found.rosterUrl) {
    await db().lmsCourse.updateMany({ where: { id: found.id }, data: latest });
  }
  return { ...found, ...latest };
}

function freeClassesOf(teacher: Teacher): Prisma.ClassWhereInput {
  const OR = [{ lmsCourse: null }, { lmsCourse: ENDED_COURSE }];
  return { ...teacherClasses(teacher), archivedAt: null, isSample: false, OR };
}

/**
 * The teacher's classes that could be this course. Without a roster no one can be matched by name, so a class would get
 * each student twice, unless the LMS knows them from an earlier course.
 */
export function freeClasses(
  teacher: Teacher,
  platform: LmsPlatform,
  { course }: Launch,
): Promise<{ id: string; name: string }[]> {
  const known = { removedAt: null, lmsTies: { some: { course: { platformId: platform.id } } } };
  return db().class.findMany({
    where: { ...freeClassesOf(teacher), ...(!course.rosterUrl && { students: { some: known } }) },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
}

/**
 * A course that is used again after its class was archived begins afresh. Its old row stays, because that alone tells
 * who last year's students are in the LMS when their next class is connected.
 */
async function endCourse(tx: Transaction, platformId: string, contextId: string): Promise<void> {
  const old = await tx.lmsCourse.findUnique({ where: { platformId_contextId: { platformId, contextId } } });
  if (!old) return;
  await tx.lmsCourse.update({
    where: { id: old.id },
    data: { contextId: ENDED + old.id, rosterUrl: null, activities: { deleteMany: {} } },
  });
}

/** If two instructors do this at once, the first one's choice stands. */
export function connectCourse(
  teacher: Teacher,
  platform: LmsPlatform,
  launch: Launch,
  { classId, locale }: { classId: string; locale: Locale },
): Promise<LmsCourse> {
  return db().$transaction((tx) =>
    sharingTransaction(tx, async () => {
      await tx.$queryRaw`SELECT id FROM "LmsPlatform" WHERE id = ${platform.id} FOR NO KEY UPDATE`;
      const connected = await courseOf(platform, launch);
      if (connected) return connected;
      const { contextId, title } = launch.course;
      const chosen =
        classId === NEW_CLASS
          ? await createClass(teacher, {
              name: /[\p{L}\p{N}]/u.test(title) ? title : platform.name,
              students: [],
            })
          : await tx.class.findFirst({ where: { id: classId, ...freeClassesOf(teacher) } });
      if (!chosen) throw notFound();
      await endCourse(tx, platform.id, contextId);
      await tx.lmsCourse.deleteMany({ where: { classId: chosen.id, ...ENDED_COURSE } });
      return tx.lmsCourse.create({
        data: { ...launch.course, platformId: platform.id, classId: chosen.id, locale },
      });
    }),
  );
}
