import { afterEach, describe, expect, it, vi } from "vitest";
import { changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { createGame } from "@/lib/games/setup/create-game";
import { exchangePresence } from "@/lib/games/live/presence";
import { runSeatCommands } from "@/lib/games/live/run-commands";
import { saveSeatStrokes } from "@/lib/games/live/strokes";
import { gameReport } from "@/lib/reports/game-report";
import { aLesson } from "../support/games";
import { countReads, followScreen, followSeat } from "../support/live";
import { aDevice, aRoom, controlsOf } from "../support/rooms";

afterEach(() => vi.unstubAllGlobals());

/** Started, with a phone for each student. */
async function withPhones(format = "pairs", options = {}, letters = "ABCD") {
  const room = await aRoom(format, options);
  const phones = {};
  for (const letter of letters) phones[letter] = await room.join(letter);
  await room.act({ type: "start" });
  const play = async (number = 0) => {
    const phone = phones[await room.explainer(number)];
    await room.tap(phone, "start", number);
    await room.wait(4, number);
    return phone;
  };
  return { ...room, phones, play };
}

describe("a student's device", () => {
  it("may run its own turn, and nothing else", async () => {
    const { phones, tap, play } = await withPhones();
    expect(await tap(phones.B, "start")).toBe("notYours");
    await play();
    for (const other of [phones.B, phones.C]) expect(await tap(other, "guess")).toBe("notYours");
    for (const type of ["finish", "adjust", "addTime", "undo", "leave", "swap", "signal"]) {
      expect(await tap(phones.A, type, 0, { side: 0, points: 9, seconds: 9, player: 1, version: 1 })).toBe(
        "notYours",
      );
    }
    expect(await tap(phones.A, "guess")).toBeNull();
    await expect(tap(aDevice(), "guess")).rejects.toMatchObject({ code: "problems:notFound" });
  });

  it("corrects a word of its turn, but takes back no foul", async () => {
    const { tap, play } = await withPhones();
    const phone = await play();
    await tap(phone, "guess");
    await tap(null, "foul");
    expect(await tap(phone, "correct", 0, { outcome: "guessed" })).toBe("notYours");
    expect(await tap(phone, "correct", 0, { showing: 0, outcome: "removed" })).toBe("notYours");
    expect(await tap(phone, "correct", 0, { showing: 0, outcome: "timedOut" })).toBeNull();
  });

  it("marks only its own team in Race", async () => {
    const { phones, tap, wait, table } = await withPhones("race");
    await tap(null, "start");
    await wait(4);
    const [own] = (await table()).state.turn.lineups;
    const phone = phones["ABCD"[own.explainers[0]]];
    expect(await tap(phone, "guess", 0, { by: [1 - own.side] })).toBe("notYours");
    expect(await tap(phone, "pass")).toBe("notYours");
    expect(await tap(phones["ABCD"[own.guessers[0]]], "guess", 0, { by: [own.side] })).toBe("notYours");
    expect(await tap(phone, "guess", 0, { by: [own.side] })).toBeNull();
  });

  it("counts a retry once, and two referees pressing together skip no word", async () => {
    const { play, about, envelope, table, tap, join, act, seatOf } = await withPhones();
    const [phone, shared] = [await play(), await join({ kind: "table", number: 0 })];
    await act({ type: "approve", seatIds: [(await seatOf(shared))!.id] });
    const { id } = await table();
    const guess = await about("guess");
    const batch = [envelope(guess)];
    const answers = await Promise.all([
      ...Array.from({ length: 5 }, () => runSeatCommands(phone, id, batch)),
      ...Array.from({ length: 5 }, () => runSeatCommands(shared, id, [envelope(guess)])),
    ]);
    for (const retry of answers.slice(1, 5)) expect(retry.answers).toEqual(answers[0]!.answers);
    expect((await table()).state.turn.showings.map(({ outcome }) => outcome)).toEqual(["guessed", null]);
    expect(await db().command.count({ where: { tableId: id, refusal: null } })).toBe(2);
    expect(await tap(null, "guess")).toBeNull();
  });

  it("is not trusted on an instance's stale memory of its table or its seat", async () => {
    const { play, about, envelope, table, tap, gameId } = await withPhones();
    const phone = await play();
    const [{ id, version }, batch] = [await table(), [envelope(await about("guess"))]];
    await (await followSeat(phone, gameId)).until((frame) => frame.table.version === version);
    const { answers } = await runSeatCommands(phone, id, batch);
    expect((await runSeatCommands(phone, id, batch)).answers).toEqual(answers);
    expect((await table()).version).toBe(version + 1);
    // As another instance would remove it.
    const seats = { updateMany: { where: { device: phone.key }, data: { status: "removed" } } };
    await db().game.update({ where: { id: gameId }, data: { revision: { increment: 1 }, seats } });
    await expect(tap(phone, "guess")).rejects.toMatchObject({ status: 404 });
  });

  it("cannot date a tap more than five seconds back", async () => {
    const { play, about, envelope, table, wait } = await withPhones();
    const phone = await play();
    await wait(60);
    const late = { ...envelope(await about("guess")), at: Date.now() - 50_000 };
    const { now, answers } = await runSeatCommands(phone, (await table()).id, [late]);
    expect(answers[0]).toMatchObject({ refusal: "turnOver" });
    expect(answers[0]!.at).toBeGreaterThan(late.at + 40_000);
    expect(answers[0]!.at).toBeLessThanOrEqual(now - 5000);
  });

  it("draws only in its own turn", async () => {
    const { phones, play, table } = await withPhones();
    await play();
    const { id } = await table();
    const batch = { turn: 0, showing: 0, from: 0, strokes: [{ tool: "dot", ink: "red", points: [[1, 1]] }] };
    await saveSeatStrokes(phones.B, id, batch);
    expect(await db().stroke.count({ where: { tableId: id } })).toBe(0);
    await saveSeatStrokes(phones.A, id, batch);
    expect(await db().stroke.count({ where: { tableId: id } })).toBe(1);
  });

  it("opens its stream with no read while its game is watched", async () => {
    const { gameId, phones } = await withPhones();
    await (await followSeat(phones.A, gameId)).next();
    const reads = countReads();
    for (const phone of Object.values(phones)) await (await followSeat(phone, gameId)).next();
    expect(reads.filter((read) => read !== "$queryRaw")).toEqual([]);
  });
});

it.each([
  ["pairs", ["AB", "CD"]],
  ["personal", ["A", "B", "C", "D"]],
  ["salon", ["AB", "CD"]],
  ["threeRounds", ["AB", "CD"]],
])("sends the word in %s to the explainer alone, until it is guessed", async (format, sides) => {
  const { gameId, referee, phones, tap, wait, table } = await withPhones(format, {
    sides,
    rules: { passes: 1 },
  });
  const streams = await Promise.all(Object.values(phones).map((phone) => followSeat(phone, gameId)));
  const screen = await followScreen(referee, gameId);
  await Promise.all([screen, ...streams].map(({ next }) => next()));
  if (format === "salon") await tap(null, "turnCard");
  await tap(null, "start");
  await wait(4);
  for (const type of ["pass", "guess", "endTurn"]) await tap(null, type);
  const { state, version } = await table();
  await Promise.all(
    [screen, ...streams].map(({ until }) => until((frame) => frame.table.version === version)),
  );

  const slipsIn = ({ received }) => [...new Set(received.join().match(/(?<=Wort|word)\d+/g))].map(Number);
  const { showings, lineups } = state.turn;
  const [explainer] = streams.splice(lineups[0].explainers[0], 1);
  expect(slipsIn(explainer)).toEqual(showings.map(({ slip }) => slip));
  for (const other of [screen, ...streams]) expect(slipsIn(other)).toEqual([showings[1].slip]);
});

it("gives the explainer their own support and time, on a shared device and the remote too, and tells no one else", async () => {
  const { teacher, idOf, settings } = await aLesson();
  await changeStudent(teacher, idOf("A"), { support: "help", hasExtraTime: true });
  const { id } = await createGame(teacher, settings("pairs", { sides: ["AB", "CD"], usesDevices: true }));
  const { act, join, referee, tap, wait, table, seatOf } = controlsOf(teacher, id);
  await act({ type: "open" });
  const devices = [
    await join({ kind: "table", number: 0 }),
    await join("A"),
    await join({ kind: "remote" }),
    await join("B"),
  ];
  await act({ type: "pair", code: (await seatOf(devices[2]))!.pairingCode });
  await act({ type: "start" });
  const streams = [
    ...(await Promise.all(devices.map((it) => followSeat(it, id)))),
    await followScreen(referee, id),
  ];
  const frames = await Promise.all(streams.map(({ until }) => until(({ table }) => table)));
  expect(frames.map(({ table }) => table.view.support)).toEqual(["help", "help", "help", "plain", "plain"]);
  await tap(devices[0], "start");
  await wait(4);
  expect((await table()).state.turn.clock.limitMs).toBe(60_000);
  await tap(devices[0], "giveUp");
  expect(await db().attempt.findMany({ where: { gameId: id } })).toMatchObject([{ support: "help" }]);
});

describe("tables", () => {
  const atTables = (format = "personal", tables = ["ABC", "DEF"]) =>
    withPhones(format, { tables }, tables.join(""));

  it.each(["salon", "pairs", "personal", "threeRounds"])(
    "play %s as small as a pair, each with its own hat",
    async (format) => {
      const { table } = await atTables(format, ["AB", "CDE", "FGHI"]);
      const states = await Promise.all([0, 1, 2].map(async (number) => (await table(number)).state));
      expect(states.map(({ sides }) => sides.flat().length)).toEqual([2, 3, 4]);
      expect(states.map(({ turn, slipCount }) => `${turn.phase} ${slipCount}`)).toEqual(
        Array(3).fill("ready 13"),
      );
      expect(new Set(states.map(({ seed }) => seed)).size).toBe(3);
    },
  );

  it("are refused for Race, and with a student alone", async () => {
    await expect(aRoom("race", { tables: ["ABCD"] })).rejects.toMatchObject({
      code: "games:problem.notAtTables",
    });
    await expect(aRoom("pairs", { tables: ["AB", "C"] })).rejects.toMatchObject({
      code: "games:problem.tableTooSmall",
    });
  });

  it("keep to themselves, and add up on the projector and in one report", async () => {
    const { teacher, referee, gameId, play, tap, act } = await atTables();
    const [first, second] = [await play(0), await play(1)];
    expect(await tap(first, "guess", 1)).toBe("notYours");
    for (const [phone, number] of [
      [first, 0],
      [second, 1],
      [second, 1],
    ])
      await tap(phone, "guess", number);
    const screen = await followScreen(referee, gameId);
    const { overview, table } = await screen.until((frame) => frame.overview.progress.guessed === 3);
    expect([table, overview.tables.map(({ guessed }) => guessed)]).toEqual([null, [1, 2]]);
    expect(screen.received.join()).not.toContain("Wort");
    await act({ type: "all", command: "finish" });
    expect((await gameReport(teacher, gameId)).turns).toBe(2);
  });

  it("all pause, start nothing meanwhile, and go on with the time that was left", async () => {
    const { phones, play, tap, act, table, explainer } = await atTables();
    await play(0);
    await act({ type: "all", command: "pause" });
    const { clock } = (await table(0)).state.turn;
    expect(clock.since).toBeNull();
    expect(await tap(phones[await explainer(0)], "resume", 0)).toBe("allPaused");
    expect(await tap(phones[await explainer(1)], "start", 1)).toBe("allPaused");
    await act({ type: "all", command: "resume" });
    expect((await table(0)).state.turn.clock).toEqual({ ...clock, since: expect.any(Number) });
    expect(await tap(phones[await explainer(1)], "start", 1)).toBeNull();
  });

  it("take a student who is moved, whose device follows, and finish when one would be left alone", async () => {
    const { gameId, phones, act, table } = await atTables();
    const phone = await followSeat(phones.C, gameId);
    await act({ type: "move", player: 2, table: 1 });
    await phone.until((frame) => frame.table?.number === 1);
    await act({ type: "move", player: 1, table: 1 });
    expect((await table(0)).state.turn).toBeNull();
    await expect(act({ type: "move", player: 3, table: 0 })).rejects.toMatchObject({
      code: "play:problem.cannotMove",
    });
    await act({ type: "move", player: 0, table: 1 });
    expect((await table(1)).state).toMatchObject({ sides: Array(6).fill([expect.any(Number)]), away: [] });
    await act({ type: "move", player: 2, table: null });
    await phone.until((frame) => frame.table === null);
  });

  it("may skip an explainer who has not started in half a minute", async () => {
    const { phones, tap, table, explainer } = await atTables();
    expect(await tap(phones.B, "skip", 0, { player: 0 })).toBe("notYours");
    const { id, state } = await table();
    await db().table.update({ where: { id }, data: { state: { ...state, at: state.at - 30_000 } } });
    expect(await tap(phones.B, "skip", 0, { player: 0 })).toBeNull();
    expect(await explainer()).toBe("B");
  });

  it("are shown the words that they missed only when all have finished", async () => {
    const { gameId, phones, play, tap } = await atTables();
    await tap(await play(0), "giveUp", 0);
    await tap(null, "finish", 0);
    const phone = await followSeat(phones.B, gameId);
    await phone.until(({ table }) => !table.view.turn);
    expect(phone.received.join()).not.toContain("Wort");
    await tap(null, "finish", 1);
    expect((await phone.next()).table.view.recap).toHaveLength(1);
  });

  it("seat a late arrival at the smallest", async () => {
    const { join, table } = await atTables("personal", ["ABC", "DE"]);
    await join("G");
    expect((await table(1)).state.sides.flat()).toContain(6);
  });
});

it("counts a seat as offline once no instance has seen its stream", async () => {
  const { gameId, phones, seatOf } = await withPhones();
  const ids = await Promise.all(Object.values(phones).map(async (phone) => (await seatOf(phone))!.id));
  await db().seat.updateMany({
    where: { id: { in: ids.slice(1) } },
    data: { seenAt: new Date(Date.now() - 60_000) },
  });
  await exchangePresence([], [ids[1]]);
  expect([...(await exchangePresence([gameId], [ids[2]]))]).toEqual([ids[3]]);
});
