import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { addStudents } from "@/lib/classes/students";
import { openGamesOf, passOnClassChange } from "@/lib/games/seats/class-changes";

const names = z.object({ students: z.array(z.string()), bringsBack: z.boolean().default(true) });

export const POST = createRoute({ params: ["id"], body: names }, async ({ teacher, params, body }) => {
  const { students, bringsBack } = body;
  await addStudents(teacher, params.id, students, { bringsBack });
  await passOnClassChange(await openGamesOf(teacher, { classId: params.id }));
});
