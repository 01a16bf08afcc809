// Which class an LMS's course is.
import { platformCourses } from "@/lib/access/lms";
import { teacherClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { createClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import type { LmsCourse, LmsPlatform, Prisma } from "@/lib/db/generated/client";
import { sharingTransaction } from "@/lib/db/shared-transaction";
import type { Locale } from "@/lib/i18n/locales";
import { notFound } from "@/lib/problem";
import type { Launch } from "./read-launch";

/** The choice that makes a class, where otherwise a class's id is given. */
export const NEW_CLASS = "new";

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
  return { ...teacherClasses(teacher), archivedAt: null, isSample: false, lmsCourse: null };
}

/** The teacher's classes that could be this course. */
export function freeClasses(teacher: Teacher): Promise<{ id: string; name: string }[]> {
  return db().class.findMany({
    where: freeClassesOf(teacher),
    select: { id: true, name: true },
    orderBy: { name: "asc" },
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
      // A course that is used again after its class was archived begins afresh.
      await tx.lmsCourse.deleteMany({ where: { platformId: platform.id, contextId } });
      return tx.lmsCourse.create({
        data: { ...launch.course, platformId: platform.id, classId: chosen.id, locale },
      });
    }),
  );
}
