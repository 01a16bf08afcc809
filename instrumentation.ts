import { missingDatabase } from "@/lib/db/serverless";

/** Next calls this before an instance serves. A serverless host starts Next itself, without the launcher. */
export function register(): void {
  const refusal = missingDatabase(process.env);
  if (refusal) throw new Error(refusal);
}
