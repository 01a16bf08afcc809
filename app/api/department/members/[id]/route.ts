import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { removeMember } from "@/lib/departments/leave";
import { setAdmin } from "@/lib/departments/members";
import { id } from "@/lib/games/store/settings";

export const maxDuration = 60;

const role = z.object({ isAdmin: z.boolean() });
const removal = z.object({ handovers: z.array(z.object({ classId: id, to: id })).default([]) });

export const PATCH = teacherRoute({ params: ["id"], body: role }, ({ teacher, params, body }) =>
  setAdmin(teacher, params.id, body.isAdmin),
);

export const DELETE = teacherRoute({ params: ["id"], body: removal }, ({ teacher, params, body }) =>
  removeMember(teacher, params.id, body.handovers),
);
