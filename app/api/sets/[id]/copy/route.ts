import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { copySet } from "@/lib/sets/manage-sets";
import { copySchema } from "@/lib/sets/schemas";

export const POST = createRoute<{ id: string }>(async ({ request, teacher, params }) =>
  copySet(teacher, params.id, (await readJson(request, copySchema)).title),
);
