import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { addStudents } from "@/lib/classes/students";

const names = z.object({ students: z.array(z.string()) });

export const POST = createRoute<{ id: string }>(async ({ request, teacher, params }) =>
  addStudents(teacher, params.id, (await readJson(request, names)).students),
);
