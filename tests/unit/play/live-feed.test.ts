import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { LiveFeed, QUIET_MS } from "@/lib/client/live-feed";
import { patchBetween, patched } from "@/lib/engine/protocol/patches";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const asSent = (value: unknown) => JSON.parse(JSON.stringify(value));

it("turns any value into any other by a patch that has travelled as JSON", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, "", "a", false),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "0", "length"), fc.option(tie("value"), { nil: undefined })),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = patchBetween(before, after);
      expect(asSent(patch ? patched(asSent(before), asSent(patch)) : before)).toEqual(asSent(after));
    }),
  );
});

function aFeed() {
  vi.useFakeTimers();
  const sources = [];
  const page = new EventTarget();
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal(
    "EventSource",
    class extends EventTarget {
      isOpen = true;
      constructor() {
        super();
        sources.push(this);
      }
      close() {
        this.isOpen = false;
      }
    },
  );
  const feed = new LiveFeed("/api/games/a/stream", null);
  feed.start();
  const send = (event: string, fields = {}) =>
    sources
      .at(-1)
      .dispatchEvent(new MessageEvent(event, { data: JSON.stringify({ now: Date.now(), ...fields }) }));
  return {
    feed,
    send,
    touch: () => page.dispatchEvent(new Event("pointerdown")),
    openStreams: () => sources.filter(({ isOpen }) => isOpen).length,
    wait(ms: number) {
      for (let waited = 0; waited < ms; waited += 2000) {
        send("beat");
        vi.advanceTimersByTime(2000);
      }
    },
  };
}

it("applies each patch to the stream's last frame, whatever the page did to its copy", () => {
  const { feed, send } = aFeed();
  send("frame", { stamp: "1_1", game: { names: ["A", "B"] }, table: { id: "t", version: 1 } });
  feed.status.frame.game.names.reverse();
  send("frame", { stamp: "1_2", patches: { table: { version: [2] } } });
  expect(feed.status.frame).toMatchObject({ game: { names: ["A", "B"] }, table: { id: "t", version: 2 } });
});

it("goes quiet when its game is idle, and a touch brings it to where Play again has gone", () => {
  const { feed, send, wait, touch, openStreams } = aFeed();
  send("frame", { stamp: "1_1", table: null, seat: { nextGameId: null } });
  wait(QUIET_MS);
  send("end", { idleMs: QUIET_MS });
  vi.advanceTimersByTime(10 * QUIET_MS);
  expect([feed.status.link, openStreams()]).toEqual(["quiet", 0]);
  touch();
  send("frame", { stamp: "2_1", table: null, seat: { nextGameId: "next" } });
  expect(feed.status).toMatchObject({ link: "up", frame: { seat: { nextGameId: "next" } } });
  expect(openStreams()).toBe(1);
});

it.each([
  ["another table plays", () => {}, 1000],
  ["the server does not say that the game is idle", () => {}, undefined],
  ["it was touched", ({ touch }) => touch(), QUIET_MS],
  ["someone has joined", ({ send }) => send("frame", { stamp: "2_1", table: null }), QUIET_MS],
])("stays awake if %s", (_, stir, idleMs) => {
  const page = aFeed();
  page.send("frame", { stamp: "1_1", table: null });
  page.wait(QUIET_MS);
  stir(page);
  page.send("end", { idleMs });
  expect([page.feed.status.link, page.openStreams()]).toEqual(["up", 1]);
});
