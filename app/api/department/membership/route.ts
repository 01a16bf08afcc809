import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { workspaceOf } from "@/lib/access/membership";
import { leaveDepartment } from "@/lib/departments/leave";
import { id } from "@/lib/games/store/settings";

export const maxDuration = 60;

const leaving = z.object({ handovers: z.array(z.object({ classId: id, to: id.nullable() })).default([]) });

/** An open page asks this to learn whether its teacher has left. */
export const GET = teacherRoute({}, async ({ teacher }) => ({
  departmentId: teacher.isInDepartment ? workspaceOf(teacher).id : null,
}));

export const DELETE = teacherRoute({ body: leaving }, ({ teacher, body }) =>
  leaveDepartment(teacher, body.handovers),
);
