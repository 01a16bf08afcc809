import { expect, it } from "vitest";
import { changeClass, createClass, listClasses } from "@/lib/classes/classes";
import { addStudents, changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { leaveDepartment } from "@/lib/departments/leave";
import { classStatus, disconnectClass } from "@/lib/lti/class-status";
import { removePlatform } from "@/lib/lti/platforms";
import { withdrawSet } from "@/lib/review/assignments";
import { aHead, joined, refresh } from "../support/departments";
import { SCORE_SCOPE, member } from "../support/lms";
import { anLmsSchool, refusal } from "../support/lms-school";
import { aColleague } from "../support/teachers";

it("reads every page, takes each active student once, and stores no e-mail address", async () => {
  const { lms, teach, names, students, id } = await anLmsSchool();
  lms.courses["7b"].push(
    member("ana", "Ana Silva"),
    member("parent", "Mr Li", "Mentor"),
    member("gone", "Gil", "Learner", { status: "Inactive" }),
    member("cy", "Cy", "Learner", { roles: ["Learner"] }),
    member("invited", "invited@lms-mail.example"),
    member("helper", "Hal", "Learner"),
    member("helper", "Hal", "Instructor"),
  );
  await Promise.all([teach(), teach()]);
  expect(await names()).toEqual(["Ana Silva", "Bo Li", "Cy", "Student 4"]);
  expect(lms.requests).toContain("GET /courses/7b/members?from=8");
  const stored = await db().lmsPlatform.findUnique({
    where: { id },
    include: { passes: true, teachers: true, courses: { include: { students: true } } },
  });
  expect(JSON.stringify([stored, await students()])).not.toContain("lms-mail");
});

it("follows who joins, leaves, returns and is renamed, and keeps what the teacher did by hand", async () => {
  const { lms, teacher, teach, pick, welcome, names, students, classOf } = await anLmsSchool();
  const [weber, ana] = lms.courses["7b"];
  await pick();
  const [first, second] = await students();
  await changeStudent(teacher, second.id, { name: "Bobby" });
  await addStudents(teacher, await classOf(), ["Guest"]);
  lms.courses["7b"] = [weber, member("bo", "Bo Li-Chen"), member("cy", "Cy")];
  await teach();
  expect(await names()).toEqual(["Bobby", "Guest", "Cy"]);

  lms.courses["7b"].push({ ...ana, name: "Ana Costa" });
  await changeStudent(teacher, second.id, { isRemoved: true });
  await teach();
  expect(await names()).toEqual(["Ana Costa", "Guest", "Cy"]);
  expect((await students())[0].id).toBe(first.id);
  await expect(welcome("bo")).rejects.toMatchObject(refusal("notInClass"));
});

it("changes nothing when a page fails, is empty, loops or leads to another server", async () => {
  const { lms, teach, pick, welcome, names } = await anLmsSchool();
  await pick();
  const page = (next: string) => [
    200,
    { members: [member("ana", "Ana Silva")] },
    { Link: `<${next}>; rel="next"` },
  ];
  for (const [intercept, rosterTrouble] of [
    [(path) => path.includes("from=2") && 500, "away"],
    [(path) => path.includes("members") && [200, { members: [] }], "unreadable"],
    [(path) => path.includes("members") && [200, "<h1>Maintenance</h1>"], "unreadable"],
    [(path) => path.includes("members") && page(path), "unreadable"],
    [
      (path) => path.includes("members") && page(lms.url.replace("127.0.0.1", "localhost") + path),
      "unreadable",
    ],
  ]) {
    lms.intercept = intercept;
    expect(await teach()).toMatchObject({ step: "pick", status: { rosterTrouble } });
    expect(await names()).toEqual(["Ana Silva", "Bo Li"]);
  }
  lms.courses["7b"].push(member("cy", "Cy"));
  await Promise.all([welcome("cy"), welcome("cy")]);
  expect(await names()).toEqual(["Ana Silva", "Bo Li", "Cy"]);
});

it("adds students as they come where there is no roster, and names them when the LMS does", async () => {
  const { lms, teacher, teach, pick, welcome, names } = await anLmsSchool();
  lms.scopes = [SCORE_SCOPE];
  await createClass(teacher, { name: "Not offered", students: ["Ana"] });
  expect(await teach({}, { locale: "es" })).toMatchObject({
    status: { students: 0, rosterTrouble: "noRoster" },
  });
  await pick();
  const withheld = { name: undefined, given_name: undefined };
  await welcome("ana", {}, withheld);
  expect(await names()).toEqual(["Alumno 1"]);
  await welcome("ana");
  await welcome("ana", {}, withheld);
  expect(await names()).toEqual(["Ana Silva"]);
});

it("fills a class to its limit and says so, until someone leaves", async () => {
  const { lms, teach, pick, welcome, names } = await anLmsSchool();
  lms.pageSize = 100;
  lms.courses["7b"].push(...Array.from({ length: 199 }, (_, at) => member(`u${at}`, `Child ${at}`)));
  await pick();
  expect(await teach()).toMatchObject({ status: { students: 200, rosterTrouble: "full" } });
  await expect(welcome("u198")).rejects.toMatchObject({ ...refusal("full"), values: { limit: 200 } });
  expect(await welcome("u197")).toMatchObject({ name: "Child 197" });
  lms.courses["7b"].splice(1, 1);
  expect(await teach()).toMatchObject({ status: { students: 200, rosterTrouble: null } });
  expect((await names()).at(-1)).toBe("Child 198");
});

it("lets a class that exists be the course, and matches only names that are unique", async () => {
  const { lms, teacher, teach, names, classOf } = await anLmsSchool();
  lms.courses["7b"].push(member("cy1", "Cy Ito"), member("cy2", "Cy Roy"));
  const { id: classId } = await createClass(teacher, { name: "7b", students: ["ana", "Li, Bo", "Cy"] });
  const colleagues = await createClass(await aColleague(teacher), { name: "8a", students: [] });
  expect(await teach()).toMatchObject({ step: "class", classes: [{ id: classId }] });
  await expect(teach({}, { classId: colleagues.id })).rejects.toMatchObject({ status: 404 });
  await teach({}, { classId });
  const expected = ["ana", "Li, Bo", "Cy", "Cy Ito", "Cy Roy"];
  expect([await classOf(), await names()]).toEqual([classId, expected]);

  await disconnectClass(teacher, classId);
  expect(await classStatus(teacher, classId)).toBeNull();
  await teach({}, { classId });
  expect(await names()).toEqual(expected);
});

it("gives a copied course a class of its own, once a teacher has opened it", async () => {
  const { lms, teacher, set, teach, pick, welcome, names, classOf } = await anLmsSchool();
  await pick();
  lms.courses.copy = [lms.courses["7b"][0], member("dee", "Dee")];
  const copy = { course: "copy", link: "link-1" };
  await expect(welcome("dee", copy)).rejects.toMatchObject(refusal("notReady"));
  expect(await teach(copy)).toMatchObject({ step: "overview", title: "Tiere" });
  expect(await welcome("dee", copy)).toMatchObject({ title: "Tiere" });
  expect([await names(), await names("copy")]).toEqual([["Ana Silva", "Bo Li"], ["Dee"]]);
  await withdrawSet(teacher, await classOf("copy"), set.id);
  await expect(welcome("dee", copy)).rejects.toMatchObject(refusal("setGone"));
});

it("knows a student who was moved up, and begins afresh when the class is archived", async () => {
  const { lms, teacher, teach, pick, welcome, names, students, classOf } = await anLmsSchool();
  await pick();
  const [[ana], oldClass] = [await students(), await classOf()];
  const { id: classId } = await createClass(teacher, { name: "8b", students: [] });
  await changeStudent(teacher, ana.id, { classId, name: "Anita" });
  await teach();
  expect(await names()).toEqual(["Bo Li"]);
  lms.courses["8b"] = lms.courses["7b"].slice(0, 2);
  await teach({ course: "8b" }, { classId });
  expect(await names("8b")).toEqual(["Anita"]);

  await changeClass(teacher, oldClass, { isArchived: true });
  await expect(welcome("bo")).rejects.toMatchObject(refusal("notReady"));
  await teach();
  expect(await classOf()).not.toBe(oldClass);
});

it("makes a second instructor a teacher of the same class, which outlives the registration", async () => {
  const { id, lms, teacher, teach, link, pick, classOf } = await anLmsSchool();
  await pick();
  lms.courses["7b"].push(member("okafor", "Mr Okafor", "Instructor"));
  const [colleague, who, classId] = [
    await aColleague(teacher),
    { user: "okafor", link: "link-1" },
    await classOf(),
  ];
  expect(await teach(who)).toEqual({ step: "link" });
  expect(await classStatus(colleague, classId)).toBeNull();
  await link(colleague, "okafor");
  expect(await teach(who)).toMatchObject({ step: "overview", status: { classId } });
  await removePlatform(teacher, id);
  expect(await listClasses(colleague)).toMatchObject([{ id: classId, name: "German 7b", studentCount: 2 }]);
});

it("brings a registration into a department, which keeps it when its teacher leaves with the class", async () => {
  const { id, teacher, teach, pick, welcome, classOf } = await anLmsSchool();
  await pick();
  const classId = await classOf();
  await joined(await aHead(), teacher);
  expect(await teach({ link: "link-1" })).toMatchObject({ step: "overview", status: { classId } });
  await leaveDepartment(teacher, [{ classId, to: null }]);
  expect(await classStatus(await refresh(teacher), classId)).toBeNull();
  expect(await db().lmsTeacher.count({ where: { platformId: id } })).toBe(0);
  await expect(welcome("ana")).rejects.toMatchObject(refusal("notReady"));
});
