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

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Bad Wi-Fi can hold a request for minutes without failing it. */
const TIMEOUT_MS = 60_000;

export async function api<Answer = unknown>(
  method: Method,
  path: string,
  body?: unknown,
  options: RequestInit = {},
): Promise<Answer> {
  const json = JSON.stringify(body);
  const request = `${path} ${json}`;
  // A file has no text to know it again by. One that is sent twice and used once is swept away.
  const hasKey = method === "POST" && !options.body;
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(path, {
      method,
      headers: { "Content-Type": "application/json", ...(hasKey && { "Idempotency-Key": keyFor(request) }) },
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
    return answer as Answer;
  }
  const { error } = answer as { error?: { code?: string; message?: string } };
  throw new ApiError(error?.message ?? response.statusText, error?.code, response.status);
}
