import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { changeClass } from "@/lib/classes/classes";
import { THEMES } from "@/lib/themes";

const change = z.object({ name: z.string(), isArchived: z.boolean(), theme: z.enum(THEMES) }).partial();

export const PATCH = teacherRoute({ params: ["id"], body: change }, ({ teacher, params, body }) =>
  changeClass(teacher, params.id, body),
);
