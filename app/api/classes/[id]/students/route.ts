import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { addStudents } from "@/lib/classes/students";
import { openGamesOf, passOnClassChange } from "@/lib/games/seats/class-changes";

const names = z.object({ students: z.array(z.string()), bringsBack: z.boolean().default(true) });

export const POST = createRoute<{ id: string }>(async ({ request, teacher, params }) => {
  const { students, bringsBack } = await readJson(request, names);
  await addStudents(teacher, params.id, students, { bringsBack });
  await passOnClassChange(await openGamesOf(teacher, { classId: params.id }));
});
