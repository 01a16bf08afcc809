import { missingDatabase } from "@/lib/db/serverless";
import { captureConsoleErrors } from "@/lib/log";

/** Next calls this before an instance serves. A serverless host starts Next itself, without the launcher. */
export function register(): void {
  const refusal = missingDatabase(process.env);
  if (refusal) throw new Error(refusal);
  // In development, Next's own output points at the line of source that failed.
  if (process.env.NODE_ENV === "production") captureConsoleErrors();
}
