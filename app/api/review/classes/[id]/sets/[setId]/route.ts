import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { assignSet, withdrawSet } from "@/lib/review/assignments";

export const PUT = teacherRoute(
  { params: ["id", "setId"], body: z.object({ dueOn: z.string().nullable() }) },
  async ({ teacher, params, body }) => {
    const { dueOn } = body;
    await assignSet(teacher, params.id, params.setId, dueOn);
  },
);

export const DELETE = teacherRoute({ params: ["id", "setId"] }, ({ teacher, params }) =>
  withdrawSet(teacher, params.id, params.setId),
);
