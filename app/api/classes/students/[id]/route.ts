import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { changeStudent } from "@/lib/classes/students";
import { SUPPORTS } from "@/lib/engine/rules";
import { openGamesOf, passOnClassChange } from "@/lib/games/seats/class-changes";

const change = z
  .object({
    name: z.string(),
    support: z.enum(SUPPORTS).nullable(),
    homeLanguage: z.string().nullable(),
    picturesOnly: z.boolean(),
    hasExtraTime: z.boolean(),
    classId: z.string(),
    isRemoved: z.boolean(),
  })
  .partial();

export const PATCH = teacherRoute({ params: ["id"], body: change }, async ({ teacher, params, body }) => {
  await changeStudent(teacher, params.id, body);
  await passOnClassChange(await openGamesOf(teacher, { id: params.id }));
});
