import { classPeriodsSql } from "@/lib/access/retention-periods";
import { teacherClassesSql } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { accountSettings } from "@/lib/auth/settings";
import { sharedAdapter } from "@/lib/db/adapter";
import { SNAPSHOT_DAYS } from "@/lib/db/backup/snapshot-days";
import { db } from "@/lib/db/client";
import { notFound } from "@/lib/problem";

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

interface ClassRetention {
  months: number | null;
  /** A shorter period that will hold once the class's new teachers have had time to change it. */
  coming: { months: number; from: Date } | null;
}

export async function classRetention(teacher: Teacher, classId: string): Promise<ClassRetention> {
  const periods = classPeriodsSql(accountSettings().RETENTION_MONTHS ?? null, new Date());
  const [found] = await db().$queryRaw<
    { months: number | null; chosen: number | null; chosenFrom: Date | null }[]
  >`
    SELECT months, chosen, "chosenFrom" FROM (${periods}) c WHERE id = ${classId} AND ${teacherClassesSql(teacher, "c")}`;
  if (!found) throw notFound();
  const { months, chosen, chosenFrom } = found;
  const isComing = chosen !== null && chosenFrom !== null && chosen < (months ?? Infinity);
  return { months, coming: isComing ? { months: chosen, from: chosenFrom } : null };
}

/** For how many days snapshots still hold what is erased. Only the embedded database takes them. */
export function snapshotDays(): number | null {
  return sharedAdapter() ? SNAPSHOT_DAYS : null;
}
