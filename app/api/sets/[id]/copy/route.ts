import { createRoute } from "@/app/api/create-route";
import { copySet } from "@/lib/sets/manage-sets";
import { copySchema } from "@/lib/sets/schemas";

export const POST = createRoute({ params: ["id"], body: copySchema }, ({ teacher, params, body }) =>
  copySet(teacher, params.id, body.title),
);
