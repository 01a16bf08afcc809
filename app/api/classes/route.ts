import { z } from "zod";
import { readJson, teacherRoute } from "@/app/api/respond";
import { createClass } from "@/lib/classes/classes";

const newClass = z.object({ name: z.string(), students: z.array(z.string()).default([]) });

export const POST = teacherRoute(async ({ request, teacher }) =>
  createClass(teacher, await readJson(request, newClass)),
);
