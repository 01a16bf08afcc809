import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { importWords } from "@/lib/sets/import-words";
import { importSchema } from "@/lib/sets/schemas";

export const POST = createRoute(async ({ request, teacher }) =>
  importWords(teacher, await readJson(request, importSchema)),
);
