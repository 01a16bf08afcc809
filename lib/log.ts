// The server's log is read by people who may not see a class's data, and hosts keep it for a long time.
// Libraries put the values that they were given into their messages, quoted or not, so nothing is filtered
// out of a message: an entry is built only from the parts of an error that are known to hold no one's text.

const REPEAT_MS = 10_000;
const DEEPEST_CAUSE = 5;
const MOST_FRAMES = 10;

/** Node, Prisma, Postgres, next-auth and nodemailer name a failure, or a part of the schema, in these fields. */
const NAMING_FIELDS = [
  "code",
  "originalCode",
  "kind",
  "type",
  "syscall",
  "responseCode",
  "modelName",
  "table",
  "column",
  "constraint",
];
const IDENTIFIER = /^[\w:.]{1,80}$/;
/** Only the matching beginning of a message is logged. */
const FIXED_PHRASES = [
  /^Cannot (read|set) properties of (undefined|null)/,
  /^Maximum call stack size exceeded/,
  /^Invalid (time value|time zone|URL|array length)/,
  /^Connection terminated( unexpectedly| due to connection timeout)?/,
  /^Client has encountered a connection error/,
  /^timeout exceeded when trying to connect/,
  /^fetch failed/,
  /^(Invalid login|Error upgrading connection with STARTTLS|Greeting never received|Connection timeout)/,
];
const STACK_FRAME = /^ {4}at .*:\d+:\d+\)?$/;

/** An error whose message was written for the log, and so must hold nothing that a user typed. */
export class Fault extends Error {
  override readonly name = "Fault";
}

interface ErrorParts extends Record<string, unknown> {
  meta?: Record<string, unknown>;
}

function safeMessage({ name, message }: ErrorParts): string | undefined {
  if (typeof message !== "string") return undefined;
  if (name === "Fault" || process.env.NODE_ENV === "development") return message;
  return FIXED_PHRASES.map((phrase) => phrase.exec(message)?.[0]).find(Boolean);
}

/** One phrase for the error, and one for each of its causes. */
function summaries(error: unknown, depth = 0): string[] {
  if (typeof error !== "object" || error === null) return [`a thrown ${typeof error}`];
  const parts = error as ErrorParts;
  const names = [parts.name, ...NAMING_FIELDS.map((field) => parts[field] ?? parts.meta?.[field])]
    .filter((value) => typeof value === "string" || typeof value === "number")
    .filter((value) => IDENTIFIER.test(String(value)));
  const summary = [[...new Set(names)].join(" "), safeMessage(parts)].filter(Boolean).join(": ");
  const first: unknown = Array.isArray(parts.errors) ? parts.errors[0] : undefined;
  const cause = parts.cause ?? parts.meta?.driverAdapterError ?? parts.err ?? first;
  return [summary, ...(cause && depth < DEEPEST_CAUSE ? summaries(cause, depth + 1) : [])].filter(Boolean);
}

function stackFrames(error: unknown): string[] {
  // The message of a `Fault` says enough, and a teacher may be the one who reads it.
  if (!(error instanceof Error) || error.name === "Fault") return [];
  // A stack begins with the message, which may have lines of its own that look like frames.
  const lines = (error.stack ?? "").replace(error.message, "").split("\n");
  return lines.filter((line) => STACK_FRAME.test(line)).slice(0, MOST_FRAMES);
}

// On `globalThis`, because the launcher and each of Next's bundles load their own copy of this module.
const shared = globalThis as { classroomHatLogTimes?: Map<string, number> };

/** While the database is away every request fails in the same way, which would bury everything else. */
function isRepeat(entry: string): boolean {
  const times = (shared.classroomHatLogTimes ??= new Map<string, number>());
  const now = performance.now();
  for (const [logged, at] of times) if (now - at >= REPEAT_MS) times.delete(logged);
  if (times.has(entry)) return true;
  times.set(entry, now);
  return false;
}

/** Logs an error that nobody expected. `what` says what failed, and holds no name, code or address. */
export function logError(what: string, error: unknown): void {
  const entry = [`${what}: ${summaries(error).join(" < ")}`, ...stackFrames(error)].join("\n");
  if (!isRepeat(entry)) console.error(`Server error at ${new Date().toISOString()}. ${entry}`);
}

/**
 * Next prints a failed page, an uncaught exception and an unhandled rejection by itself, whole, and has no
 * setting to stop that. This sends them through `logError`. The text beside them is dropped, because it may
 * name an address with a code in it.
 */
export function captureConsoleErrors(): void {
  const print = console.error.bind(console);
  console.error = (...values: unknown[]): void => {
    const error = values.find((value) => typeof value === "object" && value !== null);
    if (error) logError("A page or a background task failed", error);
    else print(...values);
  };
}
