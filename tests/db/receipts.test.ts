import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { taughtBy } from "@/lib/access/owner";
import { teacherClasses } from "@/lib/access/scopes";
import { rationed } from "@/lib/auth/throttle";
import { createClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { outsideTransaction } from "@/lib/db/shared-transaction";
import { Problem } from "@/lib/problem";
import { sweep } from "@/lib/privacy/sweep";
import { createOnce } from "@/lib/auth/receipts";
import { aTeacher } from "../support/teachers";

async function aRequest() {
  const teacher = await aTeacher();
  const teacherId = teacher.id;
  const makeClass = (name = "7b") => createClass(teacher, { name, students: ["Ana"] });
  const send = (work = makeClass, key = "first") =>
    createOnce({ identity: teacherId + key, queue: teacherId }, async () => ({
      accountId: teacherId,
      answer: await work(),
    }));
  const classes = async () =>
    (await db().class.findMany({ where: teacherClasses(teacher) })).map(({ name }) => name);
  return { teacher, teacherId, makeClass, send, classes };
}

it("repeats of a request, also at once, make one thing and get one answer", async () => {
  const { send, makeClass, classes } = await aRequest();
  const receipts = [...(await Promise.all([send(), send(), send()])), await send()];
  expect(new Set(receipts.map(({ answer }) => answer.id)).size).toBe(1);
  expect(receipts.filter(({ isRepeat }) => !isRepeat)).toHaveLength(1);
  expect(await classes()).toEqual(["7b"]);
  await send(makeClass, "second");
  expect(await classes()).toEqual(["7b", "7b"]);
});

it("a request that breaks halfway leaves nothing, and its retry makes the thing", async () => {
  const { send, makeClass, classes } = await aRequest();
  await expect(send(() => makeClass().then(() => Promise.reject(new Error("broken"))))).rejects.toThrow(
    "broken",
  );
  expect(await classes()).toEqual([]);
  await send();
  expect(await classes()).toEqual(["7b"]);
});

it("a refusal is not remembered, and still counts toward a limit on tries", async () => {
  const { send, makeClass, classes } = await aRequest();
  const allowance = [{ key: randomUUID(), most: 1 }];
  const refused = send(() => rationed(allowance).then(() => makeClass("")));
  await expect(refused).rejects.toMatchObject({ code: "classes:problem.noClassName" });
  await expect(rationed(allowance)).rejects.toMatchObject({ status: 429 });
  await send();
  expect(await classes()).toEqual(["7b"]);
});

it("an inner transaction that fails takes back its own writes and no others", async () => {
  const { teacher, send, classes } = await aRequest();
  const inner = (name: string) =>
    db().$transaction(async (tx) => {
      await tx.class.create({ data: { ...taughtBy(teacher), name } });
      if (name === "refused") throw new Problem("problems:notFound");
    });
  await send(() => Promise.allSettled([inner("refused"), inner("kept")]));
  expect(await classes()).toEqual(["kept"]);
});

it("background work gets the ordinary client, as does work that outlives the request", async () => {
  const { send } = await aRequest();
  const client = db();
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  let seen = [];
  await send(async () => {
    seen = [db() === client, outsideTransaction(db) === client, ended.then(() => db() === client)];
  });
  end();
  expect(await Promise.all(seen)).toEqual([false, true, true]);
});

it("a receipt is swept away after a day", async () => {
  const [old, fresh] = [await aRequest(), await aRequest()];
  await Promise.all([old.send(), fresh.send()]);
  const createdAt = new Date(Date.now() - 25 * 3_600_000);
  await db().receipt.updateMany({ where: { teacherId: old.teacherId }, data: { createdAt } });
  await sweep();
  const left = await db().receipt.findMany({
    where: { teacherId: { in: [old.teacherId, fresh.teacherId] } },
  });
  expect(left).toMatchObject([{ teacherId: fresh.teacherId }]);
});
