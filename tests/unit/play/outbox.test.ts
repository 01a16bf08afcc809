import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { CommandOutbox } from "@/lib/client/command-outbox";
import { ServerClock } from "@/lib/client/server-clock";

const guess = (showing: number) => ({ type: "guess", turn: 0, showing });

/** Each of `replies` is a refusal, null for an acceptance, or "lost" for an answer that never comes. */
function outboxWith(...replies: (string | null)[]) {
  const [batches, refusals] = [[], []];
  vi.stubGlobal("fetch", async (_path, { body }) => {
    const { commands } = JSON.parse(body);
    batches.push(commands);
    const refusal = replies.shift() ?? null;
    if (refusal === "lost") throw new TypeError("Failed to fetch");
    return {
      ok: true,
      json: async () => ({ now: 0, answers: commands.map(({ id }) => ({ id, version: 1, refusal })) }),
    };
  });
  const feed = { clock: new ServerClock(), expect: () => {} };
  const outbox = new CommandOutbox(
    { id: "t", path: "/t" },
    feed,
    (refusal) => refusal && refusals.push(refusal),
  );
  return { outbox, batches, refusals };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("sends a lost tap again with the same id and time, ahead of later ones, and a double tap once", async () => {
  const { outbox, batches } = outboxWith("lost");
  for (const showing of [0, 0, 1]) outbox.send(guess(showing));
  await vi.runAllTimersAsync();
  expect(batches.map((batch) => batch.map(({ command }) => command.showing))).toEqual([[0], [0, 1]]);
  expect(batches[1][0]).toEqual(batches[0][0]);
  expect([outbox.pending, outbox.failure]).toEqual([[], null]);
});

it("reports a refusal, unless another referee was simply quicker", async () => {
  const { outbox, refusals } = outboxWith("wordOver", "noPassesLeft");
  for (const showing of [0, 1]) outbox.send(guess(showing));
  await vi.runAllTimersAsync();
  expect(refusals).toEqual(["noPassesLeft"]);
});
