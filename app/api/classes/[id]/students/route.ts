import { z } from "zod";
import { readJson, teacherRoute } from "@/app/api/respond";
import { addStudents } from "@/lib/classes/students";

const names = z.object({ students: z.array(z.string()) });

export const POST = teacherRoute<{ id: string }>(async ({ request, teacher, params }) =>
  addStudents(teacher, params.id, (await readJson(request, names)).students),
);
