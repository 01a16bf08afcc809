import { describe, expect, it } from "vitest";
import { HostQueue, reconcile } from "@/lib/client/host-queue";
import { game } from "../../support/scenario";

function queueOf(...points: number[]) {
  const queue = new HostQueue(game("hotSeat").timeline);
  for (const it of points) queue.push({ type: "adjust", side: 0, points: it }, 1000);
  return queue;
}
const pointsIn = ({ state }) => state.adjustments.map(({ points }) => points);
const answer = ({ id, at }, version: number, more = {}) => ({ id, at, version, refusal: null, ...more });

describe("the host's queue", () => {
  it("shows a command at once, and never sends one that the engine refuses", () => {
    const queue = queueOf(1, 2);
    expect(queue.push({ type: "next", turn: 0 }, 1000)).toBe("notNow");
    expect([pointsIn(queue.current), pointsIn(queue.confirmed), queue.pending.length]).toEqual([
      [1, 2],
      [],
      2,
    ]);
    expect(new HostQueue(queue.confirmed, queue.pending).current).toEqual(queue.current);
  });

  it("confirms at the server's time, once, and keeps later commands on top", () => {
    const queue = queueOf(1, 2);
    const answers = [answer(queue.pending[0], 1, { at: 900 })];
    expect([queue.confirm(answers), queue.confirm(answers)]).toEqual([true, true]);
    expect(queue.confirmed).toMatchObject({ version: 1, state: { at: 900 } });
    expect([pointsIn(queue.current), queue.pending.length]).toEqual([[1, 2], 1]);
  });

  it("takes back a command that the server refused", () => {
    const queue = queueOf(1, 2);
    queue.confirm([answer(queue.pending[0], 0, { refusal: "notNow" })]);
    expect(pointsIn(queue.current)).toEqual([2]);
  });

  it("notices that the server's game is ahead", () => {
    const queue = queueOf(1);
    expect(queue.confirm([answer(queue.pending[0], 5)])).toBe(false);
  });
});

describe("what an earlier page left", () => {
  const pending = ["guess", "pass", "pause"].map((type) => ({ id: type, at: 0, command: { type } }));
  const stored = { version: 4, pending };

  it("goes on from the first command that did not arrive", () => {
    expect(reconcile(stored, [answer(pending[0], 5)], 5)).toEqual({
      pending: pending.slice(1),
      superseded: 0,
    });
    expect(reconcile(stored, [answer(pending[0], 4, { refusal: "notNow" })], 4).pending).toHaveLength(2);
    expect(reconcile(null, [], 9)).toEqual({ pending: [], superseded: 0 });
  });

  it("is reported and never merged once another screen has played or hosts", () => {
    expect(reconcile(stored, [answer(pending[0], 5)], 6)).toEqual({ pending: [], superseded: 1 });
    expect(reconcile(stored, [], undefined)).toEqual({ pending: [], superseded: 2 });
  });
});
