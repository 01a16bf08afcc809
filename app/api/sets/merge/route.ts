import { createRoute } from "@/app/api/create-route";
import { mergeSets } from "@/lib/sets/manage-sets";
import { mergeSchema } from "@/lib/sets/schemas";

export const POST = createRoute({ body: mergeSchema }, async ({ teacher, body }) => {
  const { ids, title } = body;
  return mergeSets(teacher, ids, title);
});
