import { z } from "zod";
import { isClassHomework } from "@/lib/access/class-sets";
import type { Teacher } from "@/lib/access/teacher";
import { findClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { Problem } from "@/lib/problem";
import { findSet } from "@/lib/sets/sets";
import { assignedSets, type AssignedSet } from "./pool";
import { bareWords, readFacts } from "./read-words";

export interface Assignment extends Omit<AssignedSet, "wordIds"> {
  wordCount: number;
  /** Without the words that review leaves out, because nothing is known about them. */
  askedCount: number;
}

export async function listAssignments(teacher: Teacher, classId: string): Promise<Assignment[]> {
  await findClass(db(), teacher, classId);
  const sets = await assignedSets(classId);
  const facts = await readFacts(classId, [...new Set(sets.flatMap(({ wordIds }) => wordIds))]);
  const bare = new Set((await bareWords(classId, facts)).map(({ id }) => id));
  return sets.map(({ wordIds, ...set }) => ({
    ...set,
    wordCount: wordIds.length,
    askedCount: wordIds.filter((id) => !bare.has(id)).length,
  }));
}

/** `day` is written as 2027-03-01. */
export function checkDueDay(day: string | null): Date | null {
  if (day && !(/^2\d{3}-/.test(day) && z.iso.date().safeParse(day).success)) {
    throw new Problem("classes:problem.notADate");
  }
  return day ? new Date(day) : null;
}

/** Also changes the date of a set that is assigned already, even if it is a co-teacher's private one. */
export async function assignSet(
  teacher: Teacher,
  classId: string,
  setId: string,
  day: string | null,
): Promise<void> {
  await findClass(db(), teacher, classId);
  if (!(await isClassHomework(classId, setId))) await findSet(db(), teacher, setId);
  const dueOn = checkDueDay(day);
  await db().assignment.upsert({
    where: { classId_setId: { classId, setId } },
    create: { classId, setId, dueOn },
    update: { dueOn, withdrawnAt: null },
  });
}

/** Students get no new words from a withdrawn set, but the words that they have begun still come back when due. */
export async function withdrawSet(teacher: Teacher, classId: string, setId: string): Promise<void> {
  await findClass(db(), teacher, classId);
  await db().assignment.updateMany({ where: { classId, setId }, data: { withdrawnAt: new Date() } });
}
