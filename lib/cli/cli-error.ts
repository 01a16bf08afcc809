import { DiskFull } from "@/lib/db/disk-room";
import { isDiskFull } from "@/lib/db/sql-state";

/** A failure that the user can mend. Its message is printed with no stack trace. */
export class CliError extends Error {}

/** The cause of a system error in one line. Node leaves the message empty when several addresses failed. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return causeOf(error.errors[0]);
  if (isDiskFull(error) && !(error instanceof DiskFull)) return "the disk is full";
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/\s+/g, " ").replace(/\.$/, "");
}

/**
 * Rethrows a failure as "outcome: cause". A `CliError` passes unchanged, since it is already written for the user.
 */
export async function explaining<T>(outcome: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof CliError ? error : new CliError(`${outcome}: ${causeOf(error)}.`);
  }
}

/** For a command that takes no options, and one argument at most. */
export function onlyArgument(args: string[], usage: string): string | undefined {
  const unknown = args.find((arg, index) => index > 0 || arg.startsWith("-"));
  if (unknown !== undefined)
    throw new CliError(`This command takes no "${unknown}".\nUsage: classroom-hat ${usage}`);
  return args[0];
}
