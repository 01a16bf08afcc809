import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { listedSchema } from "@/lib/classes/listed";
import { updateRoster } from "@/lib/classes/roster";
import { passOnToGamesOf } from "@/lib/games/seats/class-changes";
import { LIMITS } from "@/lib/limits";

const ids = z.array(z.string()).max(LIMITS.classStudents);
const change = z.object({
  seen: ids,
  students: z.array(listedSchema).max(LIMITS.classStudents),
  remove: ids.default([]),
});

export const POST = createRoute({ params: ["id"], body: change }, async ({ teacher, params, body }) => {
  await passOnToGamesOf(await updateRoster(teacher, params.id, body));
});
