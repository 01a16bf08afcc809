import { isDiskFull } from "@/lib/db/sql-state";
import { logError } from "@/lib/log";
import { Problem, isProblem } from "@/lib/problem";

/** What to tell the user about a request that failed. An error that nobody expected is logged first. */
export function problemFor(error: unknown): Problem {
  if (isProblem(error)) return error;
  logError("A request failed", error);
  return isDiskFull(error)
    ? new Problem("problems:diskFull", {}, 507)
    : new Problem("problems:serverFault", {}, 500);
}
