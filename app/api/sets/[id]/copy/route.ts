import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { copySet } from "@/lib/words/manage-sets";
import { copySchema } from "@/lib/words/schemas";

export const POST = createRoute<{ id: string }>(async ({ request, teacher, params }) =>
  copySet(teacher, params.id, (await readJson(request, copySchema)).title),
);
