import type { Teacher } from "@/lib/access/teacher";
import { accountSettings } from "@/lib/auth/settings";
import { sharedAdapter } from "@/lib/db/adapter";
import { SNAPSHOT_DAYS } from "@/lib/db/backup/snapshot-days";
import { db } from "@/lib/db/client";

export const RETENTION_CHOICES = [3, 6, 12, 24, 36] as const;

/** How many months students' data is kept. Null keeps it until the teacher erases it. */
export interface Retention {
  chosen: number | null;
  /** The installation's limit, which a teacher can only shorten. */
  longest: number | null;
}

export async function getRetention(teacher: Teacher): Promise<Retention> {
  const { retentionMonths } = await db().teacher.findUniqueOrThrow({ where: { id: teacher.id } });
  return { chosen: retentionMonths, longest: accountSettings().RETENTION_MONTHS ?? null };
}

export async function setRetention(teacher: Teacher, months: number | null): Promise<void> {
  await db().teacher.update({ where: { id: teacher.id }, data: { retentionMonths: months } });
}

/** For how many days snapshots still hold what is erased. Only the embedded database takes them. */
export function snapshotDays(): number | null {
  return sharedAdapter() ? SNAPSHOT_DAYS : null;
}
