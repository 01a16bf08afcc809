import type { Teacher } from "@/lib/access/teacher";
import { db } from "@/lib/db/client";
import { findClass } from "./classes";

/** A new season only moves the date from which games and review count, so it deletes nothing. */
export async function changeSeason(
  teacher: Teacher,
  classId: string,
  { isHidden, startsAnew }: { isHidden?: boolean; startsAnew?: boolean },
): Promise<void> {
  await findClass(db(), teacher, classId);
  await db().class.update({
    where: { id: classId },
    data: { hidesSeason: isHidden, seasonStartedAt: startsAnew ? new Date() : undefined },
  });
}
