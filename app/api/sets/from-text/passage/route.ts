import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { LIMITS } from "@/lib/limits";
import { passageOf } from "@/lib/sets/from-text/passage";

const schema = z.object({ text: z.string(), language: z.string().max(LIMITS.nameLength).optional() });

/** It changes nothing, and is a POST only because a text does not fit in an address. */
export const POST = teacherRoute({ body: schema }, async ({ body }) => passageOf(body.text, body.language));
