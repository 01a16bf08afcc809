import { db } from "@/lib/db/client";
import type { LmsCourse, LmsPlatform } from "@/lib/db/generated/client";
import { followRoster } from "./follow-roster";
import { readRoster } from "./read-roster";
import { troubleOf, type Trouble } from "./trouble";

async function readAndFollow(platform: LmsPlatform, course: LmsCourse): Promise<Trouble | null> {
  if (!course.rosterUrl) return "noRoster";
  try {
    const roster = await readRoster(platform, course.rosterUrl);
    return (await followRoster(course, roster, { isWholeRoster: true })) ? null : "full";
  } catch (error) {
    return troubleOf(error);
  }
}

/**
 * Reads the roster again, unless that was tried within `unlessWithinMs`, so that a class that launches together asks
 * once. A failure is noted for the teacher and stops no launch.
 */
export async function refreshRoster(
  platform: LmsPlatform,
  course: LmsCourse,
  unlessWithinMs = 0,
): Promise<void> {
  const now = new Date();
  const isDue = {
    OR: [{ rosterTriedAt: null }, { rosterTriedAt: { lte: new Date(now.getTime() - unlessWithinMs) } }],
  };
  const { count } = await db().lmsCourse.updateMany({
    where: { id: course.id, class: { archivedAt: null }, ...(unlessWithinMs > 0 && isDue) },
    data: { rosterTriedAt: now },
  });
  if (count === 0) return;
  const trouble = await readAndFollow(platform, course);
  const wasRead = trouble === null || trouble === "full";
  await db().lmsCourse.updateMany({
    where: { id: course.id },
    data: { trouble, ...(wasRead && { rosterReadAt: now }) },
  });
}
