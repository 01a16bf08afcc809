import { randomId } from "./random-id";

/** The key of each POST that has not succeeded, by its path and body. */
const unanswered = new Map<string, string>();

/**
 * A request keeps its key until it succeeds, so that the server can tell a retry from a deliberate second request.
 */
export function keyFor(request: string): string {
  const key = unanswered.get(request) ?? randomId();
  unanswered.set(request, key);
  return key;
}

export function forgetKey(request: string): void {
  unanswered.delete(request);
}

/**
 * After a change or deletion the keys are dropped, because an old key's stored answer may name something that is
 * gone.
 */
export function forgetAllKeys(): void {
  unanswered.clear();
}
