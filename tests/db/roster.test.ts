import { expect, it } from "vitest";
import { changeClass, createClass, getClass } from "@/lib/classes/classes";
import { moveStudents, studentsElsewhere, updateRoster } from "@/lib/classes/roster";
import { changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { aTeacher } from "../support/teachers";

async function aClass(students = ["Ana", "Bo", "Cy"], owner?) {
  const teacher = owner ?? (await aTeacher());
  const { id } = await createClass(teacher, { name: "7b", students });
  const ids = (await getClass(teacher, id)).students.map((student) => student.id);
  const names = async () => (await getClass(teacher, id)).students.map(({ name }) => name);
  return { teacher, id, ids, names };
}

it("renames, adds, brings back, takes in and removes in one step, and removes only those ticked", async () => {
  const { teacher, id, ids, names } = await aClass(["Ana", "Bo", "Cy", "Di"]);
  const [ana, bo, cy, di] = ids;
  const old = await aClass(["Eva Lind"], teacher);
  await changeClass(teacher, old.id, { isArchived: true });
  await changeStudent(teacher, bo, { isRemoved: true });
  expect(await studentsElsewhere(teacher, id)).toMatchObject([{ name: "Eva Lind", isFree: true }]);
  await updateRoster(teacher, id, {
    seen: [ana, cy, di],
    students: [{ id: ana, name: "Anna" }, { name: "Finn" }, { id: bo }, { id: old.ids[0] }],
    remove: [cy],
  });
  expect(await names()).toEqual(["Anna", "Bo", "Di", "Finn", "Eva Lind"]);
  expect((await getClass(teacher, id)).removed).toEqual([{ id: cy, name: "Cy" }]);
});

it("takes one of two copies of a list that are saved at once", async () => {
  const { teacher, id, ids, names } = await aClass();
  const save = () => updateRoster(teacher, id, { seen: ids, students: [{ name: "Di" }], remove: [] });
  const results = await Promise.allSettled([save(), save()]);
  expect(results.flatMap((it) => it.reason?.code ?? [])).toEqual(["year:problem.rosterChanged"]);
  expect(await names()).toEqual(["Ana", "Bo", "Cy", "Di"]);
});

it("saves nothing of a list with a bad name or another teacher's student", async () => {
  const [{ teacher, id, ids, names }, other] = [await aClass(), await aClass()];
  const save = (students) => updateRoster(teacher, id, { seen: ids, students, remove: [ids[0]] });
  await expect(save([{ name: " " }])).rejects.toMatchObject({ code: "classes:problem.noStudentName" });
  await expect(save([{ id: other.ids[0] }])).rejects.toMatchObject({ status: 404 });
  await expect(moveStudents(teacher, id, ids, other.id)).rejects.toMatchObject({ status: 404 });
  expect(await names()).toEqual(["Ana", "Bo", "Cy"]);
});

it("moves several students, and leaves no trace of a move that is undone", async () => {
  const { teacher, id, ids, names } = await aClass();
  const other = await aClass(["Di"], teacher);
  const moving = [ids[2], ids[0]];
  await moveStudents(teacher, id, moving, other.id);
  expect([await names(), await other.names()]).toEqual([["Bo"], ["Di", "Ana", "Cy"]]);
  await expect(moveStudents(teacher, id, moving, other.id)).rejects.toMatchObject({ status: 409 });
  await moveStudents(teacher, other.id, moving, id);
  expect(await names()).toEqual(["Bo", "Ana", "Cy"]);
  expect(await db().formerPlace.count({ where: { studentId: { in: ids } } })).toBe(0);
});
