import { describe, expect, it, onTestFinished, vi } from "vitest";
import { deadline } from "@/lib/engine/clock";
import { ServerClock } from "@/lib/client/server-clock";
import { openStream } from "@/lib/games/live/stream";
import { watchedGame } from "@/lib/games/live/watcher";
import { aLesson } from "../support/games";
import { pretendBrowser, settableClock, until } from "../support/pretend-browser";
import { aRoom, controlsOf } from "../support/rooms";

const HOUR = 3600;
const TURN_MS = 600_000;
const rules = { turnSeconds: TURN_MS / 1000, hasPreview: false };
const outcomes = ({ state }) => state.turn.showings.map(({ outcome }) => outcome);

/** The turn has most of its time left, and no more than it began with. */
function expectRunning(clock, now: number) {
  expect(deadline(clock)! - now).toBeGreaterThan(TURN_MS / 2);
  expect(deadline(clock)! - now).toBeLessThanOrEqual(TURN_MS + 3000);
}

describe("a table that the server runs", () => {
  async function aTable() {
    const room = await aRoom("pairs", { rules });
    await room.act({ type: "start" });
    return { ...room, setClock: settableClock() };
  }
  async function watch({ referee, gameId }) {
    const stream = await openStream(referee, gameId, { after: null, isPolling: false, table: null });
    onTestFinished(() => stream.cancel());
    await until(() => watchedGame(gameId));
  }

  it("gives the next turn its usual countdown after the clock is set back", async () => {
    const { tap, table, setClock } = await aTable();
    for (const type of ["start", "endTurn", "next"]) await tap(null, type);
    setClock(-HOUR);
    await tap(null, "start");
    expectRunning((await table()).state.turn.clock, Date.now());
    setClock(4);
    expect(await tap(null, "guess")).toBeNull();
  });

  it("takes a guess that follows a step back in mid-turn", async () => {
    const { tap, table, setClock } = await aTable();
    await tap(null, "start");
    setClock(4 - HOUR);
    expect(await tap(null, "guess")).toBeNull();
    expectRunning((await table()).state.turn.clock, Date.now());
  });

  it.each([-HOUR, HOUR])(
    "keeps a running turn's time, with no tap, through a step of %i s",
    async (seconds) => {
      const room = await aTable();
      await room.tap(null, "start");
      await Promise.all([watch(room), watch(room)]);
      room.setClock(seconds);
      await until(async () => (await room.table()).version === 2);
      expectRunning((await room.table()).state.turn.clock, Date.now());
      room.setClock(4);
      expect(await room.tap(null, "guess")).toBeNull();
    },
  );

  it("follows a step back that came while no one watched", async () => {
    const room = await aTable();
    await room.tap(null, "start");
    room.setClock(-HOUR);
    await watch(room);
    await until(async () => (await room.table()).version === 2);
    expectRunning((await room.table()).state.turn.clock, Date.now());
  });
});

describe("a table that a screen runs", () => {
  async function aScreen() {
    const lesson = await aLesson();
    const { table, referee } = controlsOf(lesson.teacher, await lesson.create("hotSeat", { rules }));
    const [browser, setClock, { id }] = [pretendBrowser(referee), settableClock(), await table()];
    const screen = await browser.openScreen(id);
    screen.press("start");
    await screen.saved();
    setClock(4);
    return { id, table, browser, screen, setClock };
  }

  it.each([-HOUR, HOUR])("plays on through a step of %i s, and moves to the new clock", async (seconds) => {
    const { table, screen, setClock } = await aScreen();
    screen.now();
    setClock(seconds);
    expectRunning(screen.turn().clock, screen.now());
    expect(screen.press("guess")).toBeUndefined();
    await screen.saved();
    expectRunning((await table()).state.turn.clock, Date.now());
    expect(screen.press("guess")).toBeUndefined();
    await screen.saved();
    expect(outcomes(await table())).toEqual(["guessed", "guessed", null]);
  });

  it("loses none of the moves that were waiting when the clock was set back", async () => {
    const { id, table, browser, screen, setClock } = await aScreen();
    browser.isOnline = false;
    for (const type of ["guess", "endTurn", "next", "start"]) screen.press(type);
    setClock(4);
    screen.press("guess");
    screen.session.close();
    setClock(-HOUR);
    browser.isOnline = true;
    const again = await browser.openScreen(id);
    await again.saved();
    expect(outcomes(await table())).toEqual(["guessed", null]);
    again.press("resume");
    expectRunning(again.turn().clock, Date.now());
  });
});

it("tells a screen what its clock read when only the server's is set", () => {
  const [clock, onStep, start] = [new ServerClock(), vi.fn(), Date.now()];
  clock.onStep(onStep);
  clock.sample(start, start);
  clock.sample(Date.now() - HOUR * 1000, Date.now());
  expect(onStep).toHaveBeenCalledOnce();
  expect(onStep.mock.calls[0]![0]).toBeGreaterThan(clock.now() + (HOUR / 2) * 1000);
});
