import { TEACHER_HEADER } from "@/lib/engine/protocol/batches";

/** This allows for a slow answer, yet a dead connection is noticed within a turn. */
const TIMEOUT_MS = 10_000;

export type Failure = "offline" | "signedOut" | "gone" | "superseded" | "rejected";

const FAILURES: Record<string, Failure> = {
  "problems:signedOut": "signedOut",
  "problems:notFound": "gone",
  "games:problem.superseded": "superseded",
  "problems:serverFault": "offline",
};

/** Never throws. Anything but the app's own refusal, such as a proxy's error page, counts as being offline. */
export async function callServer<T extends object>(
  path: string,
  body?: object,
  accountId?: string,
): Promise<T | Failure> {
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(accountId && { [TEACHER_HEADER]: accountId }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
      // `keepalive` lets the last commands of a closing page arrive.
      keepalive: path.endsWith("/commands"),
    });
    const answer = (await response.json()) as T & { error: { code: string } };
    return response.ok ? answer : (FAILURES[answer.error.code] ?? "rejected");
  } catch {
    return "offline";
  }
}
