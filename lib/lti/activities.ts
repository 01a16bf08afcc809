// An activity is one link in a course. It opens one set, and may have a column in the gradebook.
import { teachersOfClass } from "@/lib/access/lms";
import { teacherSets } from "@/lib/access/scopes";
import { db } from "@/lib/db/client";
import type { LmsCourse } from "@/lib/db/generated/client";
import { Problem } from "@/lib/problem";
import type { Launch } from "./read-launch";

/**
 * A copied course brings its links to a class that was never assigned their sets. Anyone who edits the course can
 * write any id into a link, so a set is assigned only if one of the class's teachers may use it. One that a teacher
 * has withdrawn stays withdrawn.
 */
async function ensureAssigned(classId: string, setId: string): Promise<void> {
  const assignment = await db().assignment.findUnique({ where: { classId_setId: { classId, setId } } });
  if (assignment?.withdrawnAt === null) return;
  const usable = assignment ? [] : (await teachersOfClass(classId)).map(teacherSets);
  if (usable.length === 0 || (await db().wordSet.count({ where: { id: setId, OR: usable } })) === 0) {
    throw new Problem("lms:problem.setGone", {}, 404);
  }
  await db().assignment.createMany({ data: { classId, setId }, skipDuplicates: true });
}

/** A link that was made by hand names no set, so once its set is withdrawn, the LMS offers no way to pick another. */
export async function needsNewSet(
  { id: courseId, classId }: LmsCourse,
  { setId, resourceLinkId }: NonNullable<Launch["activity"]>,
): Promise<boolean> {
  if (setId) return false;
  const set = { assignments: { some: { classId, withdrawnAt: { not: null } } } };
  return (await db().lmsActivity.count({ where: { courseId, resourceLinkId, set } })) > 0;
}

/** Notes the activity, and returns its set. It has none if its link was made by hand and no set is chosen yet. */
export async function openActivity(
  course: LmsCourse,
  given: NonNullable<Launch["activity"]>,
): Promise<string | null> {
  const key = { courseId: course.id, resourceLinkId: given.resourceLinkId };
  const known = await db().lmsActivity.findUnique({ where: { courseId_resourceLinkId: key } });
  const setId = given.setId ?? known?.setId;
  if (!setId) return null;
  await ensureAssigned(course.classId, setId);
  // A column that the tool made itself is not always named in later launches.
  const columnUrl = given.columnUrl ?? (given.columnsUrl && known?.columnUrl) ?? null;
  const data = { setId, columnUrl, columnsUrl: given.columnsUrl };
  if (!known) {
    await db().lmsActivity.createMany({ data: { ...key, ...data }, skipDuplicates: true });
  } else if (known.setId !== setId || known.columnUrl !== columnUrl || known.columnsUrl !== data.columnsUrl) {
    // Grades for another set, or sent to another column, must be worked out and sent afresh.
    await db().lmsActivity.update({ where: { id: known.id }, data: { ...data, grades: { deleteMany: {} } } });
  }
  return setId;
}
