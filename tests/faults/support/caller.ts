import { setTimeout as sleep } from "node:timers/promises";

const RETRY_MS = 100;

/** Requests with cookies of their own, as from one browser. */
export class Caller {
  readonly cookies = new Map<string, string>();
  /** Requests that had to be sent again. */
  retries = 0;

  constructor(
    public origin: string,
    /** Ends all trying, so that a failed test leaves nothing running. */
    readonly signal?: AbortSignal,
  ) {}

  async fetch(method: string, path: string, body?: unknown) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(this.origin + path, {
      ...{ method, body: JSON.stringify(body), headers: { cookie } },
      redirect: "manual",
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]*)=([^;]*)/.exec(line)!;
      this.cookies.set(name!, value!);
    }
    return response;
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
