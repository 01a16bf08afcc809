import { TEACHER_HEADER } from "@/lib/engine/protocol/batches";
import type { AnswerOf, BodyAnd, BodyOf, MethodAt } from "./api-types";

/** This allows for a slow answer, yet a dead connection is noticed within a turn. */
const TIMEOUT_MS = 10_000;

/** A table as a referee or a student's device reaches it. Its routes are below `path`. */
export interface TableAddress {
  id: string;
  path: `/api/tables/${string}` | `/api/play/tables/${string}`;
}

export type Failure = "offline" | "signedOut" | "gone" | "superseded" | "rejected";

const FAILURES: Record<string, Failure> = {
  "problems:signedOut": "signedOut",
  "problems:notFound": "gone",
  "games:problem.superseded": "superseded",
  "problems:serverFault": "offline",
  "problems:diskFull": "offline",
};

/** Never throws. Anything but the app's own refusal, such as a proxy's error page, counts as being offline. */
export async function callServer<Path extends string, Method extends MethodAt<Path>>(
  method: Method,
  path: Path,
  ...[body, accountId]: BodyAnd<string, BodyOf<Method, Path>>
): Promise<AnswerOf<Method, Path> | Failure> {
  try {
    const response = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json", ...(accountId && { [TEACHER_HEADER]: accountId }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
      // `keepalive` lets the last commands of a closing page arrive.
      keepalive: path.endsWith("/commands"),
    });
    const answer = (await response.json()) as AnswerOf<Method, Path> & { error: { code: string } };
    return response.ok ? answer : (FAILURES[answer.error.code] ?? "rejected");
  } catch {
    return "offline";
  }
}
