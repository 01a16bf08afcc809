import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { readJson } from "@/app/api/respond";
import { createClass } from "@/lib/classes/classes";

const newClass = z.object({ name: z.string(), students: z.array(z.string()).default([]) });

export const POST = createRoute(async ({ request, teacher }) =>
  createClass(teacher, await readJson(request, newClass)),
);
