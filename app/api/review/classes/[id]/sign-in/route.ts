import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { setKeepsSignIn } from "@/lib/review/kept-sign-in";

export const PUT = teacherRoute(
  { params: ["id"], body: z.object({ keepsSignIn: z.boolean() }) },
  ({ teacher, params, body }) => setKeepsSignIn(teacher, params.id, body.keepsSignIn),
);
