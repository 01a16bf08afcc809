import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { followClass } from "@/lib/games/seats/follow-class";
import { playAgain } from "@/lib/games/setup/play-again";
import { hardWordIds } from "@/lib/reports/difficulty";
import { followScreen } from "../support/live";
import { aRoom, controlsOf } from "../support/rooms";

/** Started, with a phone for each student. */
async function atTables(tables: string[], format = "personal") {
  const room = await aRoom(format, { tables });
  for (const letter of tables.join("")) await room.join(letter);
  await room.act({ type: "start" });
  return room;
}

/** Who is at each table, as letters. */
async function seating(gameId: string) {
  const tables = await db().table.findMany({ where: { gameId }, orderBy: { number: "asc" } });
  return tables.map(({ state: { sides, away } }) =>
    sides
      .flat()
      .flatMap((player) => (away.includes(player) ? [] : "ABCDEFGHI"[player]))
      .sort()
      .join(""),
  );
}

describe("moving a student", () => {
  it.each([
    ["pairs", "ABCD"],
    ["personal", "ABC"],
    ["threeRounds", "ABCD"],
    ["pairs", "AB"],
  ])("who is explaining in %s at %s stops the clock and records no miss", async (format, first) => {
    const { gameId, act, tap, wait, table } = await atTables([first, "EFG"], format);
    await tap(null, "start");
    await wait(4);
    await tap(null, "guess");
    await wait(5);
    await act({ type: "move", player: (await table()).state.turn.lineups[0].explainers[0], table: 1 });
    expect((await table()).state.turn?.clock.since ?? null).toBeNull();
    await act({ type: "all", command: "finish" });
    expect(await db().attempt.findMany({ where: { gameId } })).toMatchObject([{ outcome: "guessed" }]);
  });

  it.each([
    ["personal", "AB"],
    ["salon", "ABC"],
  ])("whom a table of %s, %s, cannot spare can be asked about first", async (format, first) => {
    const { gameId, act, table } = await atTables([first, "DEF"], format);
    await expect(act({ type: "move", player: 1, table: 1, mayFinish: false })).rejects.toMatchObject({
      code: "play:problem.endsTable",
    });
    expect((await table()).state.turn).not.toBeNull();
    expect(await seating(gameId)).toEqual([first, "DEF"]);
  });

  it("from a table of two lists each at one table, in the next game too", async () => {
    const { teacher, gameId, act } = await atTables(["AB", "CD", "EF"]);
    await act({ type: "move", player: 0, table: 1 });
    expect(await seating(gameId)).toEqual(["B", "ACD", "EF"]);
    await act({ type: "move", player: 1, table: 2 });
    expect(await seating(gameId)).toEqual(["", "ACD", "BEF"]);
    await act({ type: "all", command: "finish" });
    expect(await seating((await playAgain(teacher, gameId, hardWordIds)).id)).toEqual(["ACD", "BEF"]);
  });

  it.each([
    ["AB", ["BDEF"]],
    ["ABC", ["BC", "DEF"]],
  ])("out of the game from %s holds for the next game, though their phone was in", async (first, next) => {
    const { teacher, gameId, act } = await atTables([first, "DEF"]);
    await act({ type: "move", player: 0, table: null });
    await act({ type: "all", command: "finish" });
    const { id } = await playAgain(teacher, gameId, hardWordIds);
    expect(await seating(id)).toEqual(next);
    expect(await controlsOf(teacher, id).tap(null, "start")).toBeNull();
  });

  it("cannot be undone at one of the two tables", async () => {
    const { gameId, act, tap, table } = await atTables(["ABC", "DEF"]);
    await act({ type: "move", player: 0, table: 1 });
    for (const number of [0, 1])
      expect(await tap(null, "undo", number, { version: (await table(number)).version })).toBe(
        "nothingToUndo",
      );
    expect(await seating(gameId)).toEqual(["BC", "ADEF"]);
  });
});

it.each([false, true])(
  "lets no referee run a clock while all tables pause (watched: %s)",
  async (isWatched) => {
    const { referee, gameId, act, tap, wait, table } = await atTables(["ABC", "DEF"]);
    await tap(null, "start");
    await wait(4);
    if (isWatched) await (await followScreen(referee, gameId)).next();
    await act({ type: "all", command: "pause" });
    expect([await tap(null, "resume", 0), await tap(null, "start", 1)]).toEqual(["allPaused", "allPaused"]);
    expect((await table()).state.turn.clock.since).toBeNull();
    await act({ type: "all", command: "resume" });
    expect(await tap(null, "start", 1)).toBeNull();
  },
);

describe("a shared device stays with its students when an earlier table closes", () => {
  async function withTablets() {
    const room = await aRoom("personal", { tables: ["AB", "CD", "EF"] });
    const tablets = [];
    for (const number of [0, 1, 2]) tablets.push(await room.join({ kind: "table", number }));
    const numbersIn = async ({ seatOf }) =>
      (await Promise.all(tablets.map(seatOf))).map((seat) => seat?.tableNumber);
    return { ...room, numbersIn };
  }

  it("in the next game", async () => {
    const { teacher, gameId, act, numbersIn } = await withTablets();
    await act({ type: "start" });
    await act({ type: "move", player: 0, table: null });
    await act({ type: "all", command: "finish" });
    const { id } = await playAgain(teacher, gameId, hardWordIds);
    expect(await seating(id)).toEqual(["BCD", "EF"]);
    expect(await numbersIn(controlsOf(teacher, id))).toEqual([undefined, 0, 1]);
  });

  it("in the lobby", async () => {
    const room = await withTablets();
    await db().student.update({ where: { id: room.idOf("A") }, data: { removedAt: new Date() } });
    for (let pass = 0; pass < 2; pass++) await db().$transaction((tx) => followClass(tx, room.gameId));
    await room.act({ type: "start" });
    expect(await seating(room.gameId)).toEqual(["BCD", "EF"]);
    expect(await room.numbersIn(room)).toEqual([undefined, 0, 1]);
  });
});
