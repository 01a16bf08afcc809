import type { Teacher } from "@/lib/auth/teacher";
import { db } from "@/lib/db/client";
import { listSets } from "@/lib/words/sets";
import { gameSettingsSchema, type GameSettings } from "./schemas";
import { recentTurns } from "./turn-history";

export interface Choices {
  sets: { id: string; title: string; language: string; wordCount: number }[];
  classes: { id: string; name: string; students: { id: string; name: string; recentTurns: number }[] }[];
  last: GameSettings | null;
}

/** Everything that the start page offers. None of it is private: the class may be watching. */
export async function startChoices(teacher: Teacher): Promise<Choices> {
  const sets = await listSets(teacher);
  const classes = await db().class.findMany({
    where: { teacherId: teacher.id, archivedAt: null },
    orderBy: { name: "asc" },
    select: {
      id: true,
      name: true,
      students: {
        where: { removedAt: null },
        orderBy: { position: "asc" },
        select: { id: true, name: true },
      },
    },
  });
  const history = await recentTurns(
    teacher,
    classes.map(({ id }) => id),
  );
  const last = await db().game.findFirst({
    where: { teacherId: teacher.id },
    orderBy: { createdAt: "desc" },
  });
  return {
    sets: sets.map(({ id, title, language, wordCount }) => ({ id, title, language, wordCount })),
    classes: classes.map((it) => ({
      ...it,
      students: it.students.map((student) => ({ ...student, recentTurns: history.get(student.id) ?? 0 })),
    })),
    last: gameSettingsSchema.safeParse(last?.settings).data ?? null,
  };
}
