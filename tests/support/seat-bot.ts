import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "./browser";
import { test as base } from "./phones";

type Answer = (text: string) => Promise<void>;

/** Keeps a stream open as a phone does. The server takes a seat with none for offline, and waits for it no longer. */
async function stayOnline(url: string, headers: Record<string, string>, signal: AbortSignal) {
  try {
    for (;;) {
      const { body } = await fetch(`${url}?patches`, { headers, signal });
      await body!.pipeTo(new WritableStream());
      await sleep(1000, undefined, { signal });
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** `seatBot()` seats a student's device with no browser, which keeps a whole class cheap. It gives a way to answer. */
export const test = base.extend<{
  seatBot: (gameId: string, code: string, player: number) => Promise<Answer>;
}>({
  seatBot: async ({ app: { loopbackUrl } }, use) => {
    const leaving = new AbortController();
    const streams: Promise<void>[] = [];
    await use(async (gameId, code, player) => {
      const headers = { cookie: `hat-device=${randomUUID()}` };
      const post = (path: string, body: BodyInit) =>
        fetch(loopbackUrl + path, { method: "POST", headers, body, redirect: "manual" });
      await post("/api/join", new URLSearchParams({ code, player: String(player) }));
      const url = `${loopbackUrl}/api/play/games/${gameId}/stream`;
      streams.push(stayOnline(url, headers, leaving.signal));
      return async (text) => {
        const events = await (await fetch(`${url}?poll`, { headers })).text();
        const { table, guessing } = JSON.parse(/event: frame\ndata: (.*)/.exec(events)![1]!);
        const answer = JSON.stringify({ ...guessing.question, id: randomUUID(), text });
        const reply = await post(`/api/play/tables/${table.id}/answers`, answer);
        expect((await reply.json()).refusal).toBeNull();
      };
    });
    leaving.abort();
    await Promise.all(streams);
  },
});
