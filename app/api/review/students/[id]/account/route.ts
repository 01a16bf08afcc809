import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { linkByCode, unlinkAccount } from "@/lib/classes/school-accounts";

export const PUT = teacherRoute(
  { params: ["id"], body: z.object({ code: z.string().max(200) }) },
  ({ teacher, params, body }) => linkByCode(teacher, params.id, body.code),
);

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  unlinkAccount(teacher, params.id),
);
