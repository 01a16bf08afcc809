import { teacherRoute } from "@/app/api/respond";
import { lookUp, lookUpSchema } from "@/lib/sets/from-text/look-up";

/** It changes nothing, and is a POST only because sentences do not fit in an address. */
export const POST = teacherRoute({ body: lookUpSchema }, async ({ body }) => ({ words: lookUp(body) }));
