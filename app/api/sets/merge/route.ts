import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { mergeSets } from "@/lib/sets/manage-sets";
import { mergeSchema } from "@/lib/sets/schemas";

export const POST = createRoute(async ({ request, teacher }) => {
  const { ids, title } = await readJson(request, mergeSchema);
  return mergeSets(teacher, ids, title);
});
