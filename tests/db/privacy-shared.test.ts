import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { createClass, getClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { eraseAccount, eraseClass, eraseStudent } from "@/lib/privacy/erase";
import { exportAccount, exportClass, exportStudent } from "@/lib/privacy/export";
import { jsonStream } from "@/lib/privacy/json-stream";
import { getSet } from "@/lib/sets/sets";
import { aFullAccount, columnsHolding } from "../support/full-account";
import { aColleague, aTeacher } from "../support/teachers";
import { aSet } from "../support/word-sets";

const textOf = async (file) => new Response(jsonStream((await file).data)).text();

/** A set whose one word has a picture. `traces` finds all three. */
async function aPicturedSet(teacher, isShared: boolean) {
  const term = randomUUID();
  const { id } = await aSet(teacher, [term]);
  const picture = { workspaceId: teacher.workspaceId, mediaType: "image/png", bytes: new Uint8Array(1) };
  const { id: pictureId } = await db().picture.create({ data: picture });
  await db().wordSet.update({
    where: { id },
    data: { isShared, entries: { updateMany: { where: {}, data: { pictureId } } } },
  });
  return { id, traces: [id, term, pictureId] };
}

it("erasing a member takes what was theirs alone, leaves what is shared, and the last takes the rest", async () => {
  const { teacher, classId, gameId, set, child, traces } = await aFullAccount();
  const coTeacher = await aColleague(teacher, { classIds: [classId] });
  const colleague = await aColleague(teacher);
  const [shared, own] = [await aPicturedSet(teacher, true), await aPicturedSet(teacher, false)];
  const name = randomUUID();
  const alone = await createClass(teacher, { name: "9c", students: [name] });
  const before = await columnsHolding(child.traces);

  await eraseAccount(teacher);
  expect(await columnsHolding([teacher.id, alone.id, name, ...own.traces])).toEqual([]);
  expect(await columnsHolding(child.traces)).toEqual(before);
  expect(await db().attempt.count({ where: { gameId } })).toBeGreaterThan(0);
  expect((await getSet(colleague, shared.id)).entries[0].pictureId).not.toBeNull();
  // The class's homework was a private set, which is now its other teacher's.
  expect(await getSet(coTeacher, set.id)).toMatchObject({ shareToken: null });
  await expect(getSet(colleague, set.id)).rejects.toMatchObject({ status: 404 });
  const admins = () => db().teacher.findMany({ where: { workspaceId: teacher.workspaceId, isAdmin: true } });
  expect(await admins()).toMatchObject([{ id: coTeacher.id }]);

  await eraseAccount(coTeacher);
  expect(await admins()).toMatchObject([{ id: colleague.id }]);
  await eraseAccount(colleague);
  expect(await columnsHolding([...traces, ...shared.traces])).toEqual([]);
});

it("two teachers of one class who erase their accounts at once leave no class without a teacher", async () => {
  const admin = await aTeacher();
  const first = await aColleague(admin);
  const { id } = await createClass(first, { name: "7b", students: ["Ana"] });
  const second = await aColleague(admin, { classIds: [id] });
  await Promise.all([eraseAccount(first), eraseAccount(second)]);
  expect(await db().class.count({ where: { id } })).toBe(0);
});

it("erasing goes by the workspace that the teacher is in by then", async () => {
  const [head, newcomer] = [await aTeacher(), await aTeacher()];
  const { id } = await createClass(newcomer, { name: "7b", students: ["Ana"] });
  const data = { workspaceId: head.workspaceId };
  await db().teacher.update({ where: { id: newcomer.id }, data });
  await db().class.update({ where: { id }, data });
  await eraseAccount(newcomer);
  expect(await db().class.count({ where: { id } })).toBe(0);
});

it("a download holds the classes that one teaches and the sets that one wrote, and an admin gets no more", async () => {
  const { teacher, classId, child, set, secrets } = await aFullAccount();
  const coTeacher = await aColleague(teacher, { classIds: [classId] });
  const admin = await aColleague(teacher, { isAdmin: true });
  const [shared, own] = [await aPicturedSet(teacher, true), await aPicturedSet(coTeacher, false)];

  const text = await textOf(exportAccount(coTeacher));
  for (const written of [...child.written, ...own.traces]) expect(text).toContain(written);
  for (const other of [...secrets, ...shared.traces, teacher.id]) expect(text).not.toContain(other);
  expect(JSON.parse(text)).toMatchObject({
    account: { workspace: { name: "Languages" } },
    classes: [{ teachers: ["Mr Okafor", "Ms Weber"] }],
    sets: [{ id: own.id }],
  });
  expect(await textOf(exportAccount(teacher))).toContain(set.entries[0].term);
  expect(JSON.parse(await textOf(exportAccount(admin)))).toMatchObject({
    classes: [],
    sets: [],
    pictures: [],
  });
  for (const [step, id] of [
    [eraseStudent, child.id],
    [exportStudent, child.id],
    [eraseClass, classId],
    [exportClass, classId],
  ]) {
    await expect(step(admin, id)).rejects.toMatchObject({ status: 404 });
  }
  await eraseStudent(coTeacher, child.id);
  expect((await getClass(teacher, classId)).students).toHaveLength(8);
});
