import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { createClass } from "@/lib/classes/classes";

const newClass = z.object({ name: z.string(), students: z.array(z.string()).default([]) });

export const POST = createRoute({ body: newClass }, ({ teacher, body }) => createClass(teacher, body));
