import { db } from "@/lib/db/client";
import { notFound } from "@/lib/problem";
import { ACTOR_SQL } from "./actors";
import { teacherGames } from "./scopes";
import type { Teacher } from "./teacher";

/**
 * In whose name a game goes on, even when a substitute or a remote is running it. That is whoever started it or, if
 * they no longer teach its class, someone who does.
 */
export async function teacherOfGame(gameId: string): Promise<Teacher> {
  const [teacher] = await db().$queryRaw<Teacher[]>`
    SELECT ${ACTOR_SQL} FROM "Game" g JOIN "Teacher" t USING ("workspaceId") WHERE g.id = ${gameId}
    ORDER BY EXISTS (SELECT FROM "ClassTeacher" WHERE "classId" = g."classId" AND "teacherId" = t.id) DESC,
      t.id = g."teacherId" DESC NULLS LAST, t.id
    LIMIT 1`;
  if (!teacher) throw notFound();
  return teacher;
}

/** False for a substitute or a remote, even if they are signed in. */
export async function teachesGame(teacher: Teacher | null, id: string): Promise<boolean> {
  return teacher !== null && (await db().game.count({ where: { id, ...teacherGames(teacher) } })) > 0;
}
