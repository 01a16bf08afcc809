import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { addPlatform } from "@/lib/lti/platforms";

export const POST = createRoute({ body: z.object({ name: z.string() }) }, ({ teacher, body }) =>
  addPlatform(teacher, body.name),
);
