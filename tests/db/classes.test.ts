import { expect, it } from "vitest";
import { changeClass, createClass, getClass, listClasses } from "@/lib/classes/classes";
import { addStudents, changeStudent, listNeeds } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { aTeacher } from "../support/teachers";

async function aClass(students = ["Ana", "Bo", "Cy"]) {
  const teacher = await aTeacher();
  const { id } = await createClass(teacher, { name: "7b", students });
  const ids = (await getClass(teacher, id)).students.map((student) => student.id);
  const names = async (classId = id) => (await getClass(teacher, classId)).students.map(({ name }) => name);
  return { teacher, id, ids, names };
}

const many = (count: number) => Array<string>(count).fill("Ana");

it("keeps the names in order, tidied, and lets two students share one", async () => {
  const { teacher, id, names } = await aClass([" Bo  Chen ", "Ana"]);
  await addStudents(teacher, id, ["Ana"]);
  expect(await names()).toEqual(["Bo Chen", "Ana", "Ana"]);
});

it.each([
  [{ name: " ", students: [] }, "classes:problem.noClassName"],
  [{ name: "7b", students: ["Ana", "\u200b"] }, "classes:problem.noStudentName"],
  [{ name: "7b", students: ["a".repeat(101)] }, "problems:nameTooLong"],
  [{ name: "7b", students: many(201) }, "classes:problem.classFull"],
])("stores nothing of a class that it refuses (%#)", async (input, code) => {
  const teacher = await aTeacher();
  await expect(createClass(teacher, input)).rejects.toMatchObject({ code });
  expect(await listClasses(teacher)).toEqual([]);
});

it("brings a removed student back to their place", async () => {
  const { teacher, id, ids, names } = await aClass();
  await changeStudent(teacher, ids[1]!, { isRemoved: true });
  expect(await getClass(teacher, id)).toMatchObject({ removed: [{ name: "Bo" }] });
  expect(await listClasses(teacher)).toMatchObject([{ studentCount: 2 }]);
  await changeStudent(teacher, ids[1]!, { isRemoved: false, name: "Bob" });
  expect(await names()).toEqual(["Ana", "Bob", "Cy"]);
});

it("moves a student with their personal code", async () => {
  const { teacher, ids, names } = await aClass();
  const other = await createClass(teacher, { name: "8a", students: ["Di"] });
  const code = () => db().student.findUnique({ where: { id: ids[0] }, select: { code: true } });
  const before = await code();
  await changeStudent(teacher, ids[0]!, { classId: other.id });
  expect([await names(), await names(other.id), await code()]).toEqual([["Bo", "Cy"], ["Di", "Ana"], before]);
});

it("never lets a class grow past its limit, even from two tabs at once", async () => {
  const { teacher, id, ids, names } = await aClass(many(199));
  await changeStudent(teacher, ids[0]!, { isRemoved: true });
  // Another Ana would bring the removed one back.
  const newcomers = ["Bo", "Cy"];
  await Promise.allSettled([addStudents(teacher, id, newcomers), addStudents(teacher, id, newcomers)]);
  expect(await names()).toHaveLength(200);
  await expect(changeStudent(teacher, ids[0]!, { isRemoved: false })).rejects.toMatchObject({
    code: "classes:problem.classFull",
  });
});

it("archives and restores, and lists classes as a timetable would", async () => {
  const { teacher, id } = await aClass();
  await createClass(teacher, { name: "10a", students: [] });
  const listed = async (withArchived = false) =>
    (await listClasses(teacher, { withArchived })).map(({ name }) => name);
  await changeClass(teacher, id, { isArchived: true });
  expect([await listed(), await listed(true)]).toEqual([["10a"], ["7b", "10a"]]);
  await changeClass(teacher, id, { isArchived: false, name: "8b" });
  expect(await listed()).toEqual(["8b", "10a"]);
});

it("keeps support and home language out of what a projected page gets", async () => {
  const { teacher, id, ids } = await aClass(["Ana"]);
  await changeStudent(teacher, ids[0]!, { support: "help", homeLanguage: "pt_br" });
  await expect(changeStudent(teacher, ids[0]!, { homeLanguage: "Klingon" })).rejects.toMatchObject({
    code: "classes:problem.unknownLanguage",
  });
  expect(await listNeeds(teacher, id)).toEqual([
    {
      id: ids[0],
      name: "Ana",
      support: "help",
      homeLanguage: "pt-BR",
      hasExtraTime: false,
      picturesOnly: false,
    },
  ]);
  expect((await getClass(teacher, id)).students).toEqual([{ id: ids[0], name: "Ana" }]);
});

it("is not found by another teacher", async () => {
  const [own, other] = [await aClass(), await aClass()];
  for (const attempt of [
    () => getClass(own.teacher, other.id),
    () => listNeeds(own.teacher, other.id),
    () => changeClass(own.teacher, other.id, { name: "Mine" }),
    () => addStudents(own.teacher, other.id, ["Di"]),
    () => changeStudent(own.teacher, other.ids[0]!, { classId: own.id }),
    () => changeStudent(own.teacher, own.ids[0]!, { classId: other.id }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 404 });
  }
  expect(await listClasses(own.teacher)).toMatchObject([{ id: own.id, studentCount: 3 }]);
});
