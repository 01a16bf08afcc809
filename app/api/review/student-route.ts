import { publicRoute } from "@/app/api/respond";
import type { Student } from "@/lib/auth/student";
import { currentStudent } from "@/lib/auth/student-session";
import { Problem } from "@/lib/problem";

/** No such route takes a student's id: whose data it is follows from the cookie alone. */
export function studentRoute<Params extends object = object>(
  handler: (call: { request: Request; params: Params; student: Student }) => Promise<unknown>,
): ReturnType<typeof publicRoute<Params>> {
  return publicRoute<Params>(async (call) => {
    const student = await currentStudent();
    if (!student) throw new Problem("review:problem.signedOut", {}, 401);
    return handler({ ...call, student });
  });
}
