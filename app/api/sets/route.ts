import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { newSetSchema } from "@/lib/sets/schemas";
import { createSet } from "@/lib/sets/sets";

export const POST = createRoute(async ({ request, teacher }) =>
  createSet(teacher, await readJson(request, newSetSchema)),
);
