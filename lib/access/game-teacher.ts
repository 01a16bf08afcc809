import type { Prisma } from "@/lib/db/generated/client";
import type { Teacher } from "./teacher";

/** For Prisma's `include`, on a game that will be passed to `teacherOfGame`. */
export const WITH_TEACHER = { teacher: true } as const;

/** Whose words and history a game uses, even when a substitute or a remote is running it. */
export function teacherOfGame(game: Prisma.GameGetPayload<{ include: typeof WITH_TEACHER }>): Teacher {
  const { id, name, expiresAt } = game.teacher;
  return { id, name, isGuest: expiresAt !== null };
}
