/** A failure that the user can mend. Its message is printed as one line, with no stack trace. */
export class CliError extends Error {}

/** The cause of a system error in one line. Node leaves the message empty when several addresses failed. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return causeOf(error.errors[0]);
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/\s+/g, " ").replace(/\.$/, "");
}
