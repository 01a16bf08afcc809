import { readJson, teacherRoute } from "@/app/api/respond";
import { copySet } from "@/lib/words/manage-sets";
import { copySchema } from "@/lib/words/schemas";

export const POST = teacherRoute<{ id: string }>(async ({ request, teacher, params }) =>
  copySet(teacher, params.id, (await readJson(request, copySchema)).title),
);
