import { randomId } from "@/lib/client/random-id";

/** The key of each POST that has not succeeded, by its path and body. */
const unanswered = new Map<string, string>();

/** The same until the request succeeds, so that the server can tell a retry from a second wish. */
export function keyFor(request: string): string {
  const key = unanswered.get(request) ?? randomId();
  unanswered.set(request, key);
  return key;
}

export function forgetKey(request: string): void {
  unanswered.delete(request);
}

/** After a change or a deletion, the first answer to an older request may name something that is gone. */
export function forgetAllKeys(): void {
  unanswered.clear();
}
