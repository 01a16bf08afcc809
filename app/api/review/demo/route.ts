import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { keepCode } from "@/lib/auth/student-session";
import { demoCode } from "@/lib/classes/personal-codes";

const wanted = z.object({ classId: z.string() });

export const POST = teacherRoute({ body: wanted }, async ({ teacher, body }) => {
  const { classId } = body;
  await keepCode(await demoCode(teacher, classId));
});
