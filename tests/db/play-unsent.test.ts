import { describe, expect, it, onTestFinished, vi } from "vitest";
import { db } from "@/lib/db/client";
import { deliverLeftMoves, discardLeftMoves } from "@/lib/client/left-moves";
import { CommandOutbox } from "@/lib/client/command-outbox";
import { RoomPause } from "@/lib/client/room-pause";
import { ServerClock } from "@/lib/client/server-clock";
import { keepTap } from "@/lib/client/stored-taps";
import { HOST, aGame } from "../support/games";
import { pretendBrowser, settableClock, until } from "../support/pretend-browser";
import { aRoom } from "../support/rooms";
import { aTeacher } from "../support/teachers";

const fates = async () => (await deliverLeftMoves()).map(({ fate }) => fate);

describe("a teacher's page", () => {
  /** A game that was played to its end offline. The queue is in the first stored format. */
  async function aLeftGame(adjustments = 0) {
    const { game } = await aGame();
    for (let i = 0; i < adjustments; i++) game.do("adjust", { side: 0, points: 1 });
    game.playTurn(2).do("finish");
    const browser = pretendBrowser(game.referee);
    const left = { at: Date.now(), didPause: false };
    const queue = { format: 1, hostId: HOST, version: 0, pending: game.unsent, left };
    browser.storage.set(`hat-queue:${game.table.id}`, JSON.stringify(queue));
    return { game, browser };
  }

  it("delivers a queue of several batches once there is a connection, and lets go of the table", async () => {
    const { game, browser } = await aLeftGame(120);
    browser.isOnline = false;
    expect(await fates()).toEqual(["waiting"]);
    browser.isOnline = true;
    expect([await fates(), await fates(), browser.storage.size]).toEqual([["saved"], [], 0]);
    expect(await game.stored()).toMatchObject({ hostId: null, finishedAt: new Date(game.now) });
    expect(await game.storedAttempts()).toEqual(game.attempts());
  });

  it("delivers the rest of a queue after another laptop opened the game and left without playing", async () => {
    const { game } = await aLeftGame();
    await game.post(game.unsent.slice(0, 2));
    await db().table.update({ where: { id: game.table.id }, data: { hostId: null } });
    expect(await fates()).toEqual(["saved"]);
    expect(await game.storedAttempts()).toEqual(game.attempts());
    expect((await game.stored()).hostId).toBeNull();
  });

  it("merges nothing into a game that another laptop runs, and says so until it is told to stop", async () => {
    const { game } = await aLeftGame();
    await game.claim("other.first", { force: true });
    expect([await fates(), await fates()]).toEqual([["superseded"], ["superseded"]]);
    expect(await game.stored()).toMatchObject({ hostId: "other.first", version: 0 });
    discardLeftMoves(game.table.id);
    expect(await fates()).toEqual([]);
  });

  it("keeps a colleague's queue for when they sign in again", async () => {
    const { game, browser } = await aLeftGame();
    browser.referee = { teacher: await aTeacher(), hostTokens: [] };
    expect(await fates()).toEqual([]);
    browser.referee = game.referee;
    expect(await fates()).toEqual(["saved"]);
  });

  it("leaves the queue of a screen that is open in another tab alone", async () => {
    const { game } = await aGame();
    await db().table.update({ where: { id: game.table.id }, data: { hostId: null } });
    const browser = pretendBrowser(game.referee);
    const screen = await browser.openScreen(game.table.id);
    browser.isOnline = false;
    screen.press("start");
    expect(await fates()).toEqual([]);
    screen.session.close();
    expect(await fates()).toEqual(["waiting"]);
  });
});

describe("a tap that is still being sent", () => {
  /** The explainer's phone taps Guessed with no connection, and its page is then lost. */
  async function aLostTap(path = "/api/play/tables/") {
    const room = await aRoom("pairs");
    await room.act({ type: "start" });
    const device = await room.join(await room.explainer());
    const [browser, setClock, { id }] = [
      pretendBrowser(room.referee, device),
      settableClock(),
      await room.table(),
    ];
    await room.tap(device, "start");
    setClock(4);
    const refusals = [];
    const open = () =>
      new CommandOutbox(
        { id, path: path + id },
        { clock: new ServerClock(), expect() {} },
        (it) => it && refusals.push(it),
      );
    const guess = await room.about("guess");
    browser.isOnline = false;
    const lost = open();
    lost.send(guess);
    await until(() => lost.failure);
    lost.pending = [];
    browser.isOnline = true;
    const reload = async () => {
      const outbox = open();
      await until(() => outbox.pending.length === 0);
    };
    const outcomes = async () => (await room.table()).state.turn.showings.map(({ outcome }) => outcome);
    return { room, browser, setClock, reload, outcomes, refusals };
  }

  it("arrives after a reload, once", async () => {
    const { browser, reload, outcomes } = await aLostTap();
    await reload();
    await reload();
    expect([await outcomes(), browser.storage.size]).toEqual([["guessed", null], 0]);
  });

  it.each([true, false])(
    "counts after an outage that outlasts the turn (buzzer heard: %s)",
    async (hasBuzzed) => {
      const { room, setClock, reload, outcomes } = await aLostTap();
      setClock(120);
      if (hasBuzzed) await room.tap(null, "timeUp");
      await reload();
      expect(await outcomes()).toEqual(["guessed"]);
    },
  );

  it("is reported as too late once the next turn has been dealt", async () => {
    const { room, setClock, reload, refusals } = await aLostTap();
    setClock(120);
    await room.tap(null, "next");
    await reload();
    expect(refusals).toEqual(["turnOver"]);
  });

  it("is delivered by a teacher's page if it was the referee's", async () => {
    const { outcomes } = await aLostTap("/api/tables/");
    expect([await fates(), await outcomes()]).toEqual([["saved"], ["guessed", null]]);
  });
});

describe("a referee's tap that was left in the browser", () => {
  async function aLeftTap(type: string) {
    const room = await aRoom("pairs");
    await room.join("A");
    await room.act({ type: "start" });
    const [browser, setClock, { id }] = [pretendBrowser(room.referee), settableClock(), await room.table()];
    keepTap(`/api/tables/${id}`, room.envelope(await room.about(type)));
    return { room, browser, setClock, id };
  }

  it.each([
    ["problems:diskFull", "waiting"],
    ["problems:badRequest", "refused"],
  ])("is kept through %s, and saved afterwards", async (problem, fate) => {
    const { browser } = await aLeftTap("finish");
    browser.problem = problem;
    expect(await fates()).toEqual([fate]);
    browser.problem = null;
    expect(await fates()).toEqual(["saved"]);
  });

  it("ends a game days later if play stopped soon after the tap", async () => {
    const { room, setClock } = await aLeftTap("finish");
    setClock(30);
    await room.tap(null, "start");
    setClock(3 * 86_400);
    expect([await fates(), (await room.table()).state.turn]).toEqual([["saved"], null]);
  });

  it("does not end a game that was played days later, and says so until it is told to stop", async () => {
    const { room, setClock, id } = await aLeftTap("finish");
    setClock(3 * 86_400);
    await room.tap(null, "start");
    expect([await fates(), await fates()]).toEqual([["superseded"], ["superseded"]]);
    expect((await room.table()).finishedAt).toBeNull();
    discardLeftMoves(id);
    expect(await fates()).toEqual([]);
  });

  it.each(["finish", "start"])(
    "is dropped with no notice if another screen has done its %s",
    async (type) => {
      const { room, browser } = await aLeftTap(type);
      await room.tap(null, type);
      expect([await fates(), browser.storage.size]).toEqual([[], 0]);
    },
  );
});

describe("Pause all", () => {
  async function pausedOffline() {
    const room = await aRoom("pairs", { tables: ["AB", "CD"] });
    await room.act({ type: "start" });
    await room.tap(null, "start");
    const browser = pretendBrowser(room.referee);
    const open = () => {
      const pause = new RoomPause(room.gameId);
      const close = pause.start();
      onTestFinished(close);
      return { pause, close };
    };
    const page = open();
    browser.isOnline = false;
    page.pause.send("pause");
    await until(page.pause.isStuck);
    const isPaused = async () => {
      await until(() => browser.storage.size === 0);
      return (await room.table()).state.turn.clock.since === null;
    };
    return { browser, page, open, isPaused };
  }

  it("arrives when an outage ends", async () => {
    const { browser, page, isPaused } = await pausedOffline();
    browser.isOnline = true;
    expect([await isPaused(), page.pause.isStuck()]).toEqual([true, false]);
  });

  it("is sent again while the server's disk is full", async () => {
    const { browser, isPaused } = await pausedOffline();
    Object.assign(browser, { isOnline: true, problem: "problems:diskFull" });
    const sent = vi.fn(fetch);
    vi.stubGlobal("fetch", sent);
    await until(() => sent.mock.calls.length > 0);
    browser.problem = null;
    expect(await isPaused()).toBe(true);
  });

  it.each([
    [0, true],
    [3600, false],
  ])("is sent by a page that opens %i s later: %s", async (seconds, isSent) => {
    const { browser, page, open, isPaused } = await pausedOffline();
    page.close();
    settableClock()(seconds);
    browser.isOnline = true;
    open();
    expect(await isPaused()).toBe(isSent);
  });
});
