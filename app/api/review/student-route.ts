import { readBody } from "@/app/api/read-body";
import { respond } from "@/app/api/respond";
import type { RouteMaker } from "@/app/api/route-types";
import { STUDENT_HEADER } from "@/lib/auth/badges";
import type { Student } from "@/lib/auth/student";
import { currentStudent } from "@/lib/auth/student-session";
import { Problem } from "@/lib/problem";

/** Whose data it is follows from the cookie alone. A page that was made for another student is refused. */
export const studentRoute: RouteMaker<{ student: Student }> = (takes, handler) =>
  respond(async (call) => {
    const student = await currentStudent();
    const expected = call.request.headers.get(STUDENT_HEADER);
    if (!student || (expected && expected !== student.id))
      throw new Problem("review:problem.signedOut", {}, 401);
    return handler({ ...call, student, body: await readBody(call.request, takes) });
  });
