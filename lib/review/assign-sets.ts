import { teacherClasses } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { Problem, notFound } from "@/lib/problem";
import type { BatchTarget } from "@/lib/sets/shelf/batch-schema";
import { batchSets, type BatchResult } from "@/lib/sets/shelf/batch-sets";
import { writingWords } from "@/lib/sets/words";
import { checkDueDay } from "./assignments";

/** Gives many sets to many classes as homework. With no day, a class that has a set already keeps its date. */
export async function assignSets(
  teacher: Teacher,
  target: BatchTarget,
  homework: { classIds: string[]; dueOn: string | null },
): Promise<BatchResult> {
  const classIds = [...new Set(homework.classIds)];
  if (classIds.length === 0) throw new Problem("shelf:problem.noClass");
  const dueOn = checkDueDay(homework.dueOn);
  // The lock keeps a colleague from deleting a set, or making it private, halfway through.
  return writingWords(teacher, async (tx) => {
    const ownCount = await tx.class.count({ where: { id: { in: classIds }, ...teacherClasses(teacher) } });
    if (ownCount < classIds.length) throw notFound();
    const { sets, result } = await batchSets(tx, teacher, target, ({ archivedAt, wordCount }) => {
      if (archivedAt) return "archived";
      return wordCount === 0 ? "empty" : undefined;
    });
    await tx.assignment.updateMany({
      where: {
        classId: { in: classIds },
        setId: { in: sets.map(({ id }) => id) },
        ...(!dueOn && { withdrawnAt: { not: null } }),
      },
      data: { dueOn, withdrawnAt: null },
    });
    // Of sets with one date, students get the newest assignment first. These times put them in the order of their titles.
    const now = Date.now();
    await tx.assignment.createMany({
      data: sets.flatMap(({ id: setId }, place) =>
        classIds.map((classId) => ({ classId, setId, dueOn, createdAt: new Date(now - place) })),
      ),
      skipDuplicates: true,
    });
    return result;
  });
}
