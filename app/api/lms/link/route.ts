import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { linkTeacher } from "@/lib/lti/teacher-links";

/** The page sends back the pass that it showed, because another tab may have replaced the cookie's. */
export const POST = teacherRoute({ body: z.object({ pass: z.string().max(200) }) }, ({ teacher, body }) =>
  linkTeacher(teacher, body.pass),
);
