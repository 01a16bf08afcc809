import { afterEach, expect, it, vi } from "vitest";
import { ServerClock } from "@/lib/client/server-clock";

afterEach(() => vi.useRealTimers());

/** The server's clock is 5,000 ms ahead of the device's. Returns how far the estimate is off. */
function exchange(clock: ServerClock, upMs: number, downMs: number, aheadMs = 5000) {
  const sentAt = Date.now();
  vi.setSystemTime(sentAt + upMs + downMs);
  clock.sample(sentAt + upMs + aheadMs, sentAt);
  return clock.now() - (Date.now() + aheadMs);
}

it("is never ahead of the server, and keeps its best estimate", () => {
  vi.setSystemTime(100_000);
  const clock = new ServerClock();
  expect([exchange(clock, 50, 400), exchange(clock, 900, 20), exchange(clock, 10, 3000)]).toEqual([
    -400, -20, -20,
  ]);
});

it.each([-3_600_000, 3_600_000])("heals after the device's clock jumps by %i ms", (jumpMs) => {
  vi.setSystemTime(100_000_000);
  const clock = new ServerClock();
  exchange(clock, 10, 10);
  vi.setSystemTime(Date.now() + jumpMs);
  expect(exchange(clock, 30, 30, 5000 - jumpMs)).toBe(-30);
});
