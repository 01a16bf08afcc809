// Who may reach an LMS's registration, and in whose name a launch acts.
import { db } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { ACTOR_SQL } from "./actors";
import type { InWorkspace } from "./owner";
import type { Teacher } from "./teacher";

/** The account that an LMS's user is linked to. A link stops counting once its teacher has left the workspace. */
export async function linkedTeacher(platformId: string, subject: string): Promise<Teacher | null> {
  const [teacher] = await db().$queryRaw<Teacher[]>`
    SELECT ${ACTOR_SQL} FROM "LmsTeacher" l JOIN "LmsPlatform" p ON p.id = l."platformId"
    JOIN "Teacher" t ON t.id = l."teacherId" AND t."workspaceId" = p."workspaceId"
    WHERE p.id = ${platformId} AND l.subject = ${subject}`;
  return teacher ?? null;
}

/** A student's launch has no teacher present, so it changes the class in the name of those who teach it. */
export function teachersOfClass(classId: string): Promise<Teacher[]> {
  return db().$queryRaw<Teacher[]>`
    SELECT ${ACTOR_SQL} FROM "ClassTeacher" ct JOIN "Teacher" t ON t.id = ct."teacherId"
    WHERE ct."classId" = ${classId} ORDER BY t.id`;
}

/** Only for a member of the class's workspace whom the LMS has named as an instructor of its course. */
export async function admitInstructor(teacher: Teacher, classId: string): Promise<void> {
  await db().classTeacher.createMany({ data: { classId, teacherId: teacher.id }, skipDuplicates: true });
}

/** A platform's courses, without any whose class has gone to another workspace. */
export function platformCourses({
  id,
  workspaceId,
}: InWorkspace & { id: string }): Prisma.LmsCourseWhereInput {
  return { platformId: id, class: { workspaceId } };
}
