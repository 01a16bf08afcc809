import { setTimeout as sleep } from "node:timers/promises";
import { httpClient } from "../../support/http-client";

const RETRY_MS = 100;

/** One browser, which does not give up. */
export class Caller {
  readonly fetch: ReturnType<typeof httpClient>;
  /** Requests that had to be sent again. */
  retries = 0;

  /** Takes the app's address, or another caller whose cookies it shares. The signal ends all trying. */
  constructor(
    from: string | Caller,
    readonly signal?: AbortSignal,
  ) {
    this.fetch = typeof from === "string" ? httpClient(from) : from.fetch;
  }

  /** Sends it until the app answers, as a screen does. Any refusal fails the test. */
  async text(method: string, path: string, body?: unknown) {
    for (; ; this.retries++) {
      this.signal?.throwIfAborted();
      const answer = await this.fetch(method, path, body)
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => undefined);
      if (answer?.status === 200) return answer.text;
      if (answer && answer.status < 500)
        throw new Error(`${method} ${path}: ${answer.status} ${answer.text}`);
      await sleep(RETRY_MS);
    }
  }

  async post(path: string, body?: unknown) {
    return JSON.parse(await this.text("POST", path, body));
  }
}
