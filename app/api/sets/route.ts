import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { newSetSchema } from "@/lib/words/schemas";
import { createSet } from "@/lib/words/sets";

export const POST = createRoute(async ({ request, teacher }) =>
  createSet(teacher, await readJson(request, newSetSchema)),
);
