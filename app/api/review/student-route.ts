import { publicRoute } from "@/app/api/respond";
import { STUDENT_HEADER } from "@/lib/auth/badges";
import type { Student } from "@/lib/auth/student";
import { currentStudent } from "@/lib/auth/student-session";
import { Problem } from "@/lib/problem";

/** Whose data it is follows from the cookie alone. A page that was made for another student is refused. */
export function studentRoute<Params extends object = object>(
  handler: (call: { request: Request; params: Params; student: Student }) => Promise<unknown>,
): ReturnType<typeof publicRoute<Params>> {
  return publicRoute<Params>(async (call) => {
    const student = await currentStudent();
    const expected = call.request.headers.get(STUDENT_HEADER);
    if (!student || (expected && expected !== student.id))
      throw new Problem("review:problem.signedOut", {}, 401);
    return handler({ ...call, student });
  });
}
