import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { mergeSets } from "@/lib/words/manage-sets";
import { mergeSchema } from "@/lib/words/schemas";

export const POST = createRoute(async ({ request, teacher }) => {
  const { ids, title } = await readJson(request, mergeSchema);
  return mergeSets(teacher, ids, title);
});
