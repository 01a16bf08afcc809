import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { playAgain } from "@/lib/games/setup/play-again";
import { joinChoices, standingProblem } from "@/lib/games/seats/join-page";
import { offerWord, offeredWords } from "@/lib/games/seats/own-words";
import { hardWordIds } from "@/lib/reports/difficulty";
import { followScreen } from "../support/live";
import { aDevice, aRoom, controlsOf } from "../support/rooms";

const problem = (key: string) => ({ code: `play:problem.${key}` });
const SHARED = { kind: "table", number: 0 };
const namesIn = async (gameId: string) =>
  (await db().participant.findMany({ where: { gameId }, orderBy: { player: "asc" } })).map((it) => it.name);

/** A game with no class, and a device that has been let in for each name. */
async function withNames(names: string[], format = "personal", options = {}) {
  const room = await aRoom(format, { classId: null, sides: [], ...options });
  const seatId = async (device) => (await room.seatOf(device))!.id;
  const phones = [];
  for (const name of names) phones.push(await room.join({ kind: "name", name }));
  await room.act({ type: "approve", seatIds: await Promise.all(phones.map(seatId)) });
  return { ...room, phones, seatId };
}

describe("a typed name", () => {
  it.each(["name", "device"])("leaves every list and the next game when its %s is removed", async (what) => {
    const { teacher, referee, gameId, phones, act, seatId, join, table } = await withNames([
      "Mia",
      "Rude",
      "Noor",
    ]);
    await act({ type: "start" });
    await act(
      what === "name"
        ? { type: "removeName", player: 1 }
        : { type: "remove", seatIds: [await seatId(phones[1])] },
    );
    expect((await table()).state.away).toEqual([1]);
    const frame = await (await followScreen(referee, gameId)).next();
    expect(frame.game.former).toEqual([1]);
    expect(JSON.stringify(frame)).not.toContain("Rude");
    expect((await joinChoices(aDevice(), null, gameId)).players.map(({ name }) => name)).toEqual([
      "Mia",
      "Noor",
    ]);
    await expect(join("B")).rejects.toMatchObject(problem("notInClass"));

    await act({ type: "all", command: "finish" });
    const { id } = await playAgain(teacher, gameId, hardWordIds);
    expect(await namesIn(id)).toEqual(["Mia", "Noor"]);
    expect(await controlsOf(teacher, id).seatOf(phones[2])).toMatchObject({ status: "seated", player: 1 });
  });

  it.each(["name", "device"])("is asked about if removing its %s would end the game", async (what) => {
    const { gameId, phones, act, seatId, table } = await withNames(["Mia", "Noor", "Omar"]);
    await act({ type: "start" });
    const removal = async (player) =>
      what === "name"
        ? { type: "removeName", player }
        : { type: "remove", seatIds: [await seatId(phones[player])] };
    await act({ ...(await removal(2)), mayFinish: false });
    await expect(act({ ...(await removal(1)), mayFinish: false })).rejects.toMatchObject(
      problem("endsTable"),
    );
    expect(await namesIn(gameId)).toContain("Noor");
    expect((await table()).state.turn).not.toBeNull();
    await act(await removal(1));
    expect((await table()).state.turn).toBeNull();
  });

  it.each([
    [
      "stays in the next game at the table that it was moved to",
      [],
      [
        [1, 3],
        [0, 2, 4, 5],
      ],
    ],
    [
      "is dealt afresh if a table of the next game loses too many",
      [1],
      [
        [0, 3, 5],
        [2, 4],
      ],
    ],
  ])("%s", async (_, removed, expected) => {
    const names = ["Mia", "Noor", "Omar", "Pia", "Rui", "Sam", "Tom"];
    const { teacher, gameId, act } = await withNames(names, "personal", { tableSize: 3 });
    await act({ type: "start" });
    await act({ type: "removeName", player: 0 });
    await act({ type: "move", player: 6, table: 1 });
    await act({ type: "all", command: "finish" });
    const next = controlsOf(teacher, (await playAgain(teacher, gameId, hardWordIds)).id);
    for (const player of removed) await next.act({ type: "removeName", player });
    await next.act({ type: "start" });
    const playersAt = async (number) => (await next.table(number)).state.sides.flat().sort();
    expect([await playersAt(0), await playersAt(1)]).toEqual(expected);
  });

  it("takes its unapproved words with it", async () => {
    const { referee, gameId, phones, act } = await withNames(["Rude"], "personal", { collectsWords: true });
    await offerWord(phones[0], gameId, "Unsinn");
    await act({ type: "removeName", player: 0 });
    expect(await offeredWords(referee, gameId)).toEqual([]);
  });

  it("needs the teacher again once its seat is free", async () => {
    const { phones, act, seatId, join, seatOf } = await withNames(["Mia"]);
    await act({ type: "free", seatIds: [await seatId(phones[0])] });
    expect(await seatOf(await join("A"))).toMatchObject({ status: "waiting", player: 0 });
  });

  it("cannot be swapped for another between the teacher's reading and approving it", async () => {
    const { gameId, act, seatId, join } = await withNames([]);
    const phone = await join({ kind: "name", name: "Mia" });
    const read = await seatId(phone);
    expect(await seatId(await join({ kind: "name", name: "Mia" }, phone))).toBe(read);
    await join({ kind: "name", name: "Rude" }, phone);
    await act({ type: "approve", seatIds: [read] });
    expect(await namesIn(gameId)).toEqual([]);
  });

  it("is neither added to a class's game nor removed from one", async () => {
    const { act } = await aRoom();
    await expect(act({ type: "addNames", names: ["Zed"] })).rejects.toMatchObject(problem("hasClass"));
    await expect(act({ type: "removeName", player: 0 })).rejects.toMatchObject(problem("hasClass"));
  });
});

describe("a game with no class and only shared devices", () => {
  it.each(["race", "hotSeat", "threeRounds", "salon", "pairs", "personal"])(
    "starts %s with numbered players",
    async (format) => {
      const { gameId, act, join, table } = await withNames([], format, { screenLocale: "fr" });
      await join(SHARED);
      await act({ type: "start" });
      expect(await namesIn(gameId)).toEqual(["Joueur 1", "Joueur 2", "Joueur 3", "Joueur 4"]);
      expect((await table()).state.turn.phase).toBe("ready");
    },
  );

  it("plays with the names that the teacher adds, once each, before the start or after it", async () => {
    const { gameId, act, join, table, tap } = await withNames([]);
    const tablet = await join(SHARED);
    await act({ type: "addNames", names: ["Mia", " Noor", "mia"] });
    await act({ type: "start" });
    await act({ type: "addNames", names: ["Noor", "Omar"] });
    expect(await namesIn(gameId)).toEqual(["Mia", "Noor", "Omar"]);
    expect((await table()).state.sides).toEqual([[0], [1], [2]]);
    expect(await tap(tablet, "start")).toBeNull();
  });

  it("has a table for each device", async () => {
    const { act, join, table, seatOf } = await withNames([], "personal", { tableSize: 3 });
    const [first, second] = [await join(SHARED), await join(SHARED)];
    await join(SHARED, first);
    await act({ type: "start" });
    expect([await seatOf(first), await seatOf(second)]).toMatchObject([
      { tableNumber: 0 },
      { tableNumber: 1 },
    ]);
    for (const number of [0, 1]) expect((await table(number)).state.sides).toHaveLength(3);
  });
});

describe("a locked game", () => {
  const LOCK = { type: "lock", isLocked: true };

  it.each([
    ["a typed first name", () => ({ kind: "name", name: " zoe" })],
    ["a card", ({ ids }) => ({ kind: "student", studentId: ids[0] })],
    ["a list that was open before", () => "A"],
  ])("lets the teacher seat the replacement for a dead phone, by %s", async (_, choiceIn) => {
    const room = await aRoom("pairs", { students: ["Zoë Li", "Zoey", "Cy", "Dee"] });
    const dead = await room.join("A");
    await room.act({ type: "start" });
    await room.act(LOCK);
    const spare = await room.join(choiceIn(room));
    const { id, status } = (await room.seatOf(spare))!;
    expect(status).toBe("waiting");
    await room.act({ type: "approve", seatIds: [id] });
    expect(await room.seatOf(spare)).toMatchObject({ status: "seated", player: 0 });
    expect(await room.seatOf(dead)).toBeNull();
  });

  it("hears a request for a freed name or a shared seat, and none for a new name", async () => {
    const { phones, act, join, seatId, seatOf } = await withNames(["Mia"]);
    await act(LOCK);
    await act({ type: "free", seatIds: [await seatId(phones[0])] });
    expect(await seatOf(await join({ kind: "name", name: "Mia" }))).toMatchObject({
      status: "waiting",
      player: 0,
    });
    expect(await seatOf(await join(SHARED))).toMatchObject({ status: "waiting" });
    await expect(join({ kind: "name", name: "Zed" })).rejects.toMatchObject(problem("locked"));
  });

  it("stops saying so on a reloaded join page once it is unlocked", async () => {
    const { gameId, act } = await aRoom();
    const shown = async () =>
      standingProblem("play:problem.locked", await joinChoices(aDevice(), null, gameId));
    await act(LOCK);
    expect(await shown()).toBe("play:problem.locked");
    await act({ ...LOCK, isLocked: false });
    expect(await shown()).toBeUndefined();
  });
});

it("shows the names to a student who has asked to be the remote", async () => {
  const { gameId, join, seatOf } = await aRoom();
  const phone = await join({ kind: "remote" });
  expect((await joinChoices(phone, null, gameId)).ownSeat).toBeNull();
  expect(await seatOf(await join("A", phone))).toMatchObject({ kind: "player", pairingCode: null });
});
