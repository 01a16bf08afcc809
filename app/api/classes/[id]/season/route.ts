import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { changeSeason } from "@/lib/classes/season-settings";

const change = z.object({ isHidden: z.boolean(), startsAnew: z.boolean() }).partial();

export const PATCH = teacherRoute({ params: ["id"], body: change }, ({ teacher, params, body }) =>
  changeSeason(teacher, params.id, body),
);
