import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { changeClassTeachers } from "@/lib/classes/class-teachers";
import { id } from "@/lib/games/store/settings";
import { LIMITS } from "@/lib/limits";

const accountIds = z.array(id).max(LIMITS.departmentTeachers);
const change = z.object({ add: accountIds, remove: accountIds }).partial();

export const PATCH = teacherRoute({ params: ["id"], body: change }, ({ teacher, params, body }) =>
  changeClassTeachers(teacher, params.id, body),
);
