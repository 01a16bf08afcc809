import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { saveGroups } from "@/lib/classes/saved-groups";
import { LIMITS } from "@/lib/limits";

const grouping = z.object({
  kind: z.enum(["teams", "tables"]),
  groups: z.array(z.array(z.string()).max(LIMITS.classStudents)).max(LIMITS.gameTables),
});

export const PUT = teacherRoute({ params: ["id"], body: grouping }, ({ teacher, params, body }) =>
  saveGroups(teacher, params.id, body),
);
