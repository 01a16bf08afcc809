import { z } from "zod";
import { readJson, teacherRoute } from "@/app/api/respond";
import { keepCode } from "@/lib/auth/student-session";
import { demoCode } from "@/lib/classes/personal-codes";

const wanted = z.object({ classId: z.string() });

export const POST = teacherRoute(async ({ request, teacher }) => {
  const { classId } = await readJson(request, wanted);
  await keepCode(await demoCode(teacher, classId));
});
