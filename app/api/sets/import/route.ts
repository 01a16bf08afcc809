import { readJson, teacherRoute } from "@/app/api/respond";
import { importWords } from "@/lib/words/import-words";
import { importSchema } from "@/lib/words/schemas";

export const POST = teacherRoute(async ({ request, teacher }) =>
  importWords(teacher, await readJson(request, importSchema)),
);
