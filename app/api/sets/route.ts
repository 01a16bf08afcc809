import { createRoute } from "@/app/api/create-route";
import { newSetSchema } from "@/lib/sets/schemas";
import { createSet } from "@/lib/sets/sets";

export const POST = createRoute({ body: newSetSchema }, ({ teacher, body }) => createSet(teacher, body));
