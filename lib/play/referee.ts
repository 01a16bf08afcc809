import type { Teacher } from "@/lib/auth/teacher";
import type { Prisma } from "@/lib/db/generated/client";

/** Whoever may run a game: its teacher, or a substitute who has opened its host link. */
export interface Referee {
  teacher: Teacher | null;
  hostTokens: string[];
}

export function gamesRunBy({ teacher, hostTokens }: Referee): Prisma.GameWhereInput {
  const lent = { hostToken: { in: hostTokens }, hostExpiresAt: { gt: new Date() } };
  return teacher ? { OR: [{ teacherId: teacher.id }, lent] } : lent;
}
