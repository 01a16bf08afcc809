import { expect, it } from "vitest";
import { createClass, getClass } from "@/lib/classes/classes";
import { saveGroups } from "@/lib/classes/saved-groups";
import { addStudents, changeStudent } from "@/lib/classes/students";
import { createGame } from "@/lib/games/setup/create-game";
import { firstDraft } from "@/lib/games/setup/game-draft";
import { planOf } from "@/lib/games/setup/game-plan";
import { startChoices } from "@/lib/games/setup/start-page";
import { eraseStudent } from "@/lib/privacy/erase";
import { exportStudent } from "@/lib/privacy/export";
import { columnsHolding } from "../support/full-account";
import { aLesson } from "../support/games";
import { aTeacher } from "../support/teachers";

/** A class of the students A to I, with its teams saved. Groups are written as "ABC DEF". */
async function aClass(teams = "ABC DEF GHI") {
  const lesson = await aLesson();
  const { teacher, classId, idOf } = lesson;
  const save = (text: string, kind = "teams") =>
    saveGroups(teacher, classId, { kind, groups: (text.match(/\w+/g) ?? []).map((it) => [...it].map(idOf)) });
  const plan = async (absent = "", change = {}) => {
    const choices = await startChoices(teacher);
    const draft = { ...firstDraft(choices, { classId, locale: "en", seed: "s" }), format: "race" };
    return planOf({ ...draft, absent: [...absent].map(idOf), ...change }, choices, new Date());
  };
  const offered = async (...args: Parameters<typeof plan>) => {
    const { settings, students } = await plan(...args);
    const nameOf = (id: string) => students.find((it) => it.id === id)!.name;
    return [...settings.sides, ...settings.tables].map((it) => it.map(nameOf).sort().join("")).join(" ");
  };
  await save(teams);
  return { ...lesson, save, plan, offered };
}

it("offers the saved teams and tables, each on its own, until they are forgotten", async () => {
  const { teacher, save, plan, offered } = await aClass("AEI BF CDGH");
  const atTables = { tableSize: 5, usesDevices: true, format: "personal", preset: "standard" };
  await save("ABCD EFGHI", "tables");
  await createGame(teacher, (await plan()).settings);
  expect([await offered(), await offered("", atTables)]).toEqual(["AEI BF CDGH", "ABCD EFGHI"]);
  await save("");
  expect((await plan()).saving).toEqual({ kind: "teams", hasSaved: false, isSaved: false });
  expect(await offered("", atTables)).toBe("ABCD EFGHI");
});

it("leaves out the absent, and shares out a team that has too few left", async () => {
  const { offered, plan } = await aClass();
  expect(await offered("B")).toBe("AC DEF GHI");
  expect(await offered("ABE")).toBe("CDF GHI");
  expect(await offered("DEF")).toBe("ABC GHI");
  expect((await plan("ABDE", { format: "race" })).saving).toMatchObject({ isSaved: false });
});

it("keeps the place of a student who is absent when the teams are saved again", async () => {
  const { save, offered } = await aClass();
  await save("GH DEFI AC");
  expect(await offered()).toBe("GH DEFI ABC");
  await save("DEF GHI");
  expect(await offered()).toBe("DEF GHI ABC");
});

it("puts a newcomer in the smallest team, and a student who comes back in their own", async () => {
  const { teacher, classId, idOf, offered } = await aClass("ABCD EF GHI");
  await addStudents(teacher, classId, ["J"]);
  await changeStudent(teacher, idOf("A"), { isRemoved: true });
  expect(await offered()).toBe("BCD EFJ GHI");
  await changeStudent(teacher, idOf("A"), { isRemoved: false });
  expect(await offered()).toBe("ABCD EFJ GHI");
});

it("takes no team along to another class, exports it with its student, and erases it with them", async () => {
  const { teacher, idOf, offered } = await aClass();
  const other = await createClass(teacher, { name: "8a", students: [] });
  await changeStudent(teacher, idOf("A"), { classId: other.id });
  expect((await startChoices(teacher)).classes[1].saved).toEqual({ teams: [], tables: [] });
  expect((await exportStudent(teacher, idOf("D"))).data.student).toMatchObject({ savedTeam: 1 });
  await eraseStudent(teacher, idOf("D"));
  expect(await columnsHolding([idOf("D")])).toEqual([]);
  expect(await offered()).toBe("BC EF GHI");
});

it("refuses a stranger, a student of another class and a student in two teams, and loses nothing", async () => {
  const { teacher, classId, save, offered } = await aClass();
  const other = await createClass(teacher, { name: "8a", students: ["Z"] });
  const groups = [(await getClass(teacher, other.id)).students.map(({ id }) => id)];
  const changed = { code: "games:problem.classChanged" };
  await expect(saveGroups(await aTeacher(), classId, { kind: "teams", groups: [] })).rejects.toMatchObject({
    status: 404,
  });
  await expect(saveGroups(teacher, classId, { kind: "teams", groups })).rejects.toMatchObject(changed);
  await expect(save("AB BC")).rejects.toMatchObject(changed);
  expect(await offered()).toBe("ABC DEF GHI");
});
