import { expect, it } from "vitest";
import { createGuest } from "@/lib/auth/guests";
import { changeClass, createClass, listClasses } from "@/lib/classes/classes";
import { addStudents } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { eraseSamples, keepDemo } from "@/lib/demo/keep-demo";
import { createDemoGame } from "@/lib/demo/create-demo";
import { listGames } from "@/lib/games/store/games";
import { playAgain } from "@/lib/games/setup/play-again";
import { eraseAccount } from "@/lib/privacy/erase";
import { columnsHolding } from "../support/full-account";
import { aTeacher } from "../support/teachers";
import { aSet } from "../support/word-sets";

async function aDemo() {
  const guest = await createGuest();
  const { id, addPast } = await createDemoGame(guest, "en", "Demo class");
  await addPast();
  const { classId } = await db().game.findUniqueOrThrow({ where: { id } });
  return { guest, gameId: id, classId };
}
const classesOf = async (teacher) => (await listClasses(teacher)).map(({ name }) => name);
const setsOf = (teacher) => db().wordSet.count({ where: { teacherId: teacher.id } });

it("a new account gets what its guest made, none of the samples, and can be erased whole", async () => {
  const older = await aTeacher();
  const { guest } = await aDemo();
  await createClass(guest, { name: "7b", students: ["Ana"] });
  await aSet(guest, ["der Hund=dog"]);
  await keepDemo(guest, older.id);
  expect(await classesOf(older)).toEqual([]);

  const account = await aTeacher();
  await keepDemo(guest, account.id);
  expect(await classesOf(account)).toEqual(["7b"]);
  expect(await setsOf(account)).toBe(4);
  expect((await listGames(account)).games).toEqual([]);
  await eraseAccount(account);
  expect(await columnsHolding([guest.id, account.id])).toEqual([]);
});

it.each([
  ["renamed", ({ guest, classId }) => changeClass(guest, classId, { name: "8a" }), 0],
  ["added a student to", ({ guest, classId }) => addStudents(guest, classId, ["Zoe"]), 0],
  ["made a game for", ({ guest, gameId }) => playAgain(guest, gameId), 1],
])("a sample class that the visitor %s is kept, without its simulated results", async (_, use, games) => {
  const demo = await aDemo();
  await use(demo);
  const account = await aTeacher();
  await keepDemo(demo.guest, account.id);
  const { classId } = demo;
  expect(await listClasses(account)).toMatchObject([{ id: classId }]);
  expect((await listGames(account)).games).toHaveLength(games);
  expect(await db().attempt.count({ where: { classId } })).toBe(0);
  expect(await db().card.count({ where: { student: { classId } } })).toBe(0);
});

it("starting the demo again keeps the guest's own class and doubles nothing", async () => {
  const { guest } = await aDemo();
  await createClass(guest, { name: "7b", students: [] });
  await eraseSamples(guest);
  await (await createDemoGame(guest, "en", "Demo class")).addPast();
  expect(await classesOf(guest)).toEqual(["7b", "Demo class", "Second demo class"]);
  expect(await setsOf(guest)).toBe(3);
});
