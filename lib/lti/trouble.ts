import { LIMITS } from "@/lib/limits";
import { Problem, isProblem } from "@/lib/problem";

/** Why a call to an LMS came to nothing. It is stored, so that the teacher can be told later. */
const TROUBLES = ["away", "refused", "blocked", "unreadable", "full", "noRoster"] as const;
export type Trouble = (typeof TROUBLES)[number];

export function troubleProblem(trouble: Trouble): Problem {
  return new Problem(`lms:problem.${trouble}`, { limit: LIMITS.classStudents }, 409);
}

/** Throws any error that is not the LMS's doing. */
export function troubleOf(error: unknown): Trouble {
  const trouble = isProblem(error) && TROUBLES.find((it) => error.code === `lms:problem.${it}`);
  if (!trouble) throw error;
  return trouble;
}
