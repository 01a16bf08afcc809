import { readJson, teacherRoute } from "@/app/api/respond";
import { newSetSchema } from "@/lib/words/schemas";
import { createSet } from "@/lib/words/sets";

export const POST = teacherRoute(async ({ request, teacher }) =>
  createSet(teacher, await readJson(request, newSetSchema)),
);
