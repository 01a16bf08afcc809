import { describe, expect, it } from "vitest";
import { changeClass, createClass, getClass } from "@/lib/classes/classes";
import { addStudents, changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { listGames } from "@/lib/games/store/games";
import { playAgain } from "@/lib/games/setup/play-again";
import { joinChoices } from "@/lib/games/seats/join-page";
import { eraseStudent } from "@/lib/privacy/erase";
import { setRetention } from "@/lib/privacy/retention";
import { sweep } from "@/lib/privacy/sweep";
import { aGame, aLesson } from "../support/games";
import { followScreen } from "../support/live";
import { aRoom } from "../support/rooms";

describe("a saved game", () => {
  it("opens with today's names, and tells its host who has left the class", async () => {
    const { teacher, idOf, game, gameId } = await aGame();
    const other = await createClass(teacher, { name: "8a", students: [] });
    await changeStudent(teacher, idOf("A"), { name: "Anna" });
    await changeStudent(teacher, idOf("B"), { isRemoved: true });
    await changeStudent(teacher, idOf("D"), { classId: other.id });
    expect((await game.claim()).granted.cast.names[0]).toBe("Anna");
    const screen = await followScreen(game.referee, gameId);
    expect((await screen.next()).game.former).toEqual([1, 3]);
  });

  it("in its lobby finds a new partner for one whose own was removed", async () => {
    const room = await aRoom("pairs", { sides: ["AB", "CD", "EF"] });
    await changeStudent(room.teacher, room.idOf("A"), { isRemoved: true });
    await room.act({ type: "open" });
    await expect(room.join("A")).rejects.toMatchObject({ code: "play:problem.notInClass" });
    await room.act({ type: "start" });
    const { sides } = (await room.table()).state;
    expect(sides.map(({ length }) => length).sort()).toEqual([2, 3]);
    expect(sides.flat().sort()).toEqual([1, 2, 3, 4, 5]);
    expect((await joinChoices(null, null, room.gameId)).players.map(({ name }) => name)).not.toContain("A");
  });
});

describe("a student who is erased", () => {
  async function aGameOnPhones() {
    const room = await aRoom("pairs", { sides: ["AB", "CD", "EF"] });
    await room.join("C");
    await room.act({ type: "start" });
    await room.tap(null, "endPreview");
    return room;
  }

  it("leaves a table that the server runs, and no undo brings them back", async () => {
    const room = await aGameOnPhones();
    await room.tap(null, "start");
    await eraseStudent(room.teacher, room.idOf("A"));
    const { state, version } = await room.table();
    expect(state.away).toEqual([0]);
    expect(await room.tap(null, "undo", 0, { version })).toBe("nothingToUndo");
  });

  it.each(["undo", "join"])("after being marked as having left is not brought back by %s", async (type) => {
    const room = await aRoom("pairs", { sides: ["AB", "CD", "EF"] });
    await room.join("B");
    await room.act({ type: "start" });
    expect(await room.tap(null, "leave", 0, { player: 0 })).toBeNull();
    await eraseStudent(room.teacher, room.idOf("A"));
    const { version } = await room.table();
    expect(await room.tap(null, type, 0, { version, player: 0 })).toBeNull();
    expect((await room.table()).state.away).toEqual([0]);
  });

  it("after the end gets no turn when the table plays on", async () => {
    const room = await aGameOnPhones();
    await room.tap(null, "finish");
    await eraseStudent(room.teacher, room.idOf("A"));
    expect(await room.tap(null, "playOn")).toBeNull();
    expect((await room.table()).state.away).toEqual([0]);
  });

  it("voids none of a host's unsent moves, and is withdrawn by that host", async () => {
    const { teacher, idOf, game } = await aGame();
    game.playTurn(2);
    await eraseStudent(teacher, idOf("A"));
    const answers = await game.do("withdraw", { player: 0 }).send();
    expect(answers.filter(({ refusal }) => refusal)).toEqual([]);
    expect((await game.claim()).granted.timeline).toMatchObject({ state: { away: [0] }, snapshots: [] });
  });
});

it("adding a removed student again brings that student back, unless it is said to be someone else", async () => {
  const { teacher, classId, idOf } = await aLesson({ students: "AB" });
  await changeStudent(teacher, idOf("A"), { isRemoved: true });
  await addStudents(teacher, classId, ["A", " A "]);
  expect(await getClass(teacher, classId)).toMatchObject({
    students: [{ id: idOf("A") }, { id: idOf("B") }, { name: "A" }],
    removed: [],
  });
  await changeStudent(teacher, idOf("B"), { isRemoved: true });
  await addStudents(teacher, classId, ["B"], { bringsBack: false });
  expect((await getClass(teacher, classId)).removed).toMatchObject([{ id: idOf("B") }]);
});

it("an archived class gets no new game", async () => {
  const { teacher, classId, gameId, create } = await aGame();
  await changeClass(teacher, classId, { isArchived: true });
  expect((await listGames(teacher)).games).toMatchObject([{ isClassArchived: true }]);
  await expect(create()).rejects.toMatchObject({ code: "classes:problem.archived" });
  await expect(playAgain(teacher, gameId)).rejects.toMatchObject({ code: "classes:problem.archived" });
});

it.each(["moved", "brought back"])(
  "retention keeps a student who was %s today into an idle class",
  async (how) => {
    const { teacher, classId, idOf } = await aLesson({ students: "A" });
    const idle = how === "moved" ? (await createClass(teacher, { name: "Old", students: [] })).id : classId;
    await changeStudent(teacher, idOf("A"), { isRemoved: how !== "moved" });
    const yearAgo = new Date(Date.now() - 365 * 24 * 3_600_000);
    await db().class.update({ where: { id: idle }, data: { createdAt: yearAgo } });
    await db().student.update({ where: { id: idOf("A") }, data: { addedAt: yearAgo } });
    await changeStudent(teacher, idOf("A"), { classId: idle, isRemoved: false });
    await setRetention(teacher, 6);
    await sweep();
    expect(await db().student.count({ where: { id: idOf("A") } })).toBe(1);
  },
);
