import { randomUUID } from "node:crypto";
import { expect, it, onTestFinished, vi } from "vitest";
import { teacherFor } from "@/lib/auth/accounts";
import { isSignedOut, recordSignOut } from "@/lib/auth/sign-outs";
import { aTeacher } from "../support/teachers";

it("a sign-out ends one of a teacher's sign-ins, however often it is sent", async () => {
  const [teacher, laptop, phone] = [await aTeacher(), randomUUID(), randomUUID()];
  await Promise.all([recordSignOut(laptop, 60), recordSignOut(laptop, 60)]);
  expect(await teacherFor({ id: teacher.id, epoch: 0 }, laptop)).toBeNull();
  expect(await teacherFor({ id: teacher.id, epoch: 0 }, phone)).toMatchObject(teacher);
});

it("a sign-out is forgotten only once its cookie has run out", async () => {
  const [short, long, day] = [randomUUID(), randomUUID(), 24 * 3600];
  await recordSignOut(short, day);
  await recordSignOut(long, 30 * day);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 30 * day * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  await recordSignOut(randomUUID(), day);
  expect([await isSignedOut(short), await isSignedOut(long)]).toEqual([false, true]);
});
