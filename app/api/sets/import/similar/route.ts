import { teacherRoute } from "@/app/api/respond";
import { similarSets } from "@/lib/sets/reimport/similar-sets";
import { similarSetsSchema } from "@/lib/sets/schemas";

/** It changes nothing, and is a POST only because a list's terms do not fit in an address. */
export const POST = teacherRoute({ body: similarSetsSchema }, async ({ teacher, body }) => ({
  sets: await similarSets(teacher, body),
}));
