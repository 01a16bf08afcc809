import type { AnswerOf, BodyAnd, BodyOf, MethodAt } from "./api-types";
import { forgetAllKeys, forgetKey, keyFor } from "./request-keys";

/** `code` is undefined when no answer came from the app: the network, or a proxy in front, failed. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code?: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Bad Wi-Fi can hold a request for minutes without failing it. */
const TIMEOUT_MS = 60_000;

/** `body` is for a file, which is sent as it is. `key` is a request key that outlives the page. */
type Options = Pick<RequestInit, "signal" | "body"> & { headers?: Record<string, string>; key?: string };

/** Calls a route, and throws an `ApiError` if that fails. The route decides the types of the body and the answer. */
export async function api<Path extends string, Method extends MethodAt<Path>>(
  method: Method,
  path: Path,
  ...[body, { key, headers, ...options } = {}]: BodyAnd<Options, BodyOf<Method, Path>>
): Promise<AnswerOf<Method, Path>> {
  const json = JSON.stringify(body);
  const request = `${path} ${json}`;
  // A file has no text to know it again by. One that is sent twice and used once is swept away.
  const hasKey = method === "POST" && !options.body;
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(path, {
      method,
      headers: {
        ...(!options.body && { "Content-Type": "application/json" }),
        ...(hasKey && { "Idempotency-Key": key ?? keyFor(request) }),
        ...headers,
      },
      body: json,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...options,
    });
    answer = await response.json();
  } catch (error) {
    throw new ApiError(String(error));
  }
  if (response.ok) {
    if (method === "POST") forgetKey(request);
    else if (method !== "GET") forgetAllKeys();
    return answer as AnswerOf<Method, Path>;
  }
  const { error } = answer as { error?: { code?: string; message?: string } };
  throw new ApiError(error?.message ?? response.statusText, error?.code, response.status);
}
