import { z } from "zod";
import { readJson, teacherRoute } from "@/app/api/respond";
import { changeClass } from "@/lib/classes/classes";

const change = z.object({ name: z.string(), isArchived: z.boolean() }).partial();

export const PATCH = teacherRoute<{ id: string }>(async ({ request, teacher, params }) =>
  changeClass(teacher, params.id, await readJson(request, change)),
);
