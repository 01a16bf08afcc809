import { expect, it } from "vitest";
import { studentOfCode } from "@/lib/auth/student";
import { studentOfTicket, ticketOf } from "@/lib/auth/student-ticket";
import { changeClass } from "@/lib/classes/classes";
import { demoCode, listCodes, replaceCode } from "@/lib/classes/personal-codes";
import { changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { assignSet, listAssignments, withdrawSet } from "@/lib/review/assignments";
import { classPractice } from "@/lib/review/class-practice";
import { dashboard } from "@/lib/review/dashboard";
import { setOwnTranslation, setPage, studentPicture } from "@/lib/review/own-words";
import { personalLists } from "@/lib/review/personal-lists";
import { nextRound } from "@/lib/review/round";
import { saveAnswers } from "@/lib/review/save-answers";
import { addPicture } from "@/lib/media/pictures";
import { homework } from "../support/review";
import { aSet } from "../support/word-sets";
import { PNG } from "@/tests/support/picture";

const NOT_FOUND = { status: 404 };

it("shows a student nothing of a classmate, and a teacher no one's own translations", async () => {
  const { ana, bo, set, teacher, classId } = await homework();
  const now = new Date();
  const before = await dashboard(ana.student, now);
  await bo.answer("Wort0");
  await setOwnTranslation(bo.student, await bo.wordId("Wort0"), " كلمة ");
  expect((await setPage(bo.student, set.id))!.words).toContainEqual(
    expect.objectContaining({ term: "Wort0", own: "كلمة", standing: "learning" }),
  );

  expect(await dashboard(ana.student, now)).toEqual(before);
  const seen = JSON.stringify([before, await nextRound(ana.student), await setPage(ana.student, set.id)]);
  for (const secret of [
    bo.student.id,
    "كلمة",
    ...(await listCodes(teacher, classId)).map(({ code }) => code),
  ]) {
    expect(seen).not.toContain(secret);
  }
  expect(JSON.stringify(await personalLists(teacher, classId))).not.toContain("كلمة");
  await setOwnTranslation(bo.student, await bo.wordId("Wort0"), "");
  expect(await db().ownTranslation.count({ where: { studentId: bo.student.id } })).toBe(0);
});

it("does not list a set in the order of its numbered list", async () => {
  const { ana, set } = await homework();
  const [listed, numbered] = [(await setPage(ana.student, set.id))!.words, set.entries].map((words) =>
    words.map(({ term }) => term),
  );
  expect(listed).not.toEqual(numbered);
  expect(listed.toSorted()).toEqual(numbered.toSorted());
});

it("keeps a student from sets, words and pictures that their class was not given", async () => {
  const { ana, teacher, set: assigned } = await homework();
  const elsewhere = await homework();
  const illustrate = async (owner, setId) => {
    const { id } = await addPicture(owner, PNG);
    await db().entry.updateMany({ where: { setId }, data: { pictureId: id } });
    return id;
  };
  for (const [owner, set] of [
    [teacher, await aSet(teacher, ["Prüfung=exam"])],
    [elsewhere.teacher, elsewhere.set],
  ]) {
    const { wordId } = await db().entry.findFirstOrThrow({ where: { setId: set.id } });
    expect(await setPage(ana.student, set.id)).toBeNull();
    await expect(nextRound(ana.student, { setId: set.id })).rejects.toMatchObject(NOT_FOUND);
    await expect(setOwnTranslation(ana.student, wordId, "x")).rejects.toMatchObject(NOT_FOUND);
    await expect(studentPicture(ana.student, await illustrate(owner, set.id))).rejects.toMatchObject(
      NOT_FOUND,
    );
    await saveAnswers(ana.student, [{ ...(await ana.draft("Wort0")), wordId }, await ana.draft("Wort1")]);
  }
  expect((await ana.cards()).map(({ word }) => word.term)).toEqual(["Wort1"]);
  expect(await studentPicture(ana.student, await illustrate(teacher, assigned.id))).toMatchObject({
    mediaType: "image/png",
  });
});

it("ends a replaced card and its tickets, and keeps the student's progress", async () => {
  const { ana, bo, teacher, classId } = await homework();
  await ana.answer("Wort0");
  const [[{ code }], ticket] = [await listCodes(teacher, classId), await ticketOf(ana.student)];
  expect(await studentOfTicket(ticket, null)).toEqual(ana.student);
  expect(await studentOfTicket(ticket, bo.student)).toEqual(ana.student);
  for (const wrong of [ticket.replace(ana.student.id, bo.student.id), ana.student.id, "."]) {
    expect(await studentOfTicket(wrong, null)).toBeNull();
  }

  await replaceCode(teacher, ana.student.id);
  expect([await studentOfCode(code), await studentOfTicket(ticket, bo.student)]).toEqual([null, null]);
  expect(await studentOfTicket(ticket, ana.student)).toEqual(ana.student);
  expect(await studentOfCode((await listCodes(teacher, classId))[0].code)).toEqual(ana.student);
  expect(await ana.cards()).toHaveLength(1);
});

it("takes no answers from a removed student or an archived class", async () => {
  const { ana, bo, teacher, classId } = await homework();
  await changeStudent(teacher, ana.student.id, { isRemoved: true });
  expect(await studentOfTicket(await ticketOf(ana.student), null)).toBeNull();
  await changeClass(teacher, classId, { isArchived: true });
  expect(await studentOfTicket(await ticketOf(bo.student), null)).toBeNull();
});

it("keeps a teacher from another's class, and from a real student's review", async () => {
  const [mine, theirs] = [await homework(), await homework()];
  const { teacher } = mine;
  const guest = { ...teacher, isGuest: true };
  for (const attempt of [
    () => listCodes(teacher, theirs.classId),
    () => replaceCode(teacher, theirs.ana.student.id),
    () => listAssignments(teacher, theirs.classId),
    () => assignSet(teacher, theirs.classId, mine.set.id, null),
    () => assignSet(teacher, mine.classId, theirs.set.id, null),
    () => withdrawSet(teacher, theirs.classId, theirs.set.id),
    () => classPractice(teacher, theirs.classId),
    () => personalLists(teacher, theirs.classId),
    () => demoCode(teacher, mine.classId),
    () => demoCode(guest, theirs.classId),
  ]) {
    await expect(attempt(), String(attempt)).rejects.toMatchObject(NOT_FOUND);
  }
  expect(await personalLists(teacher, mine.classId, [theirs.ana.student.id])).toEqual([]);
  expect(await studentOfCode(await demoCode(guest, mine.classId))).toEqual(mine.ana.student);
});

it("erases a student's review with their class", async () => {
  const { ana, classId } = await homework();
  await ana.answer("Wort0");
  await setOwnTranslation(ana.student, await ana.wordId("Wort0"), "x");
  await db().class.delete({ where: { id: classId } });
  expect([
    await db().review.count({ where: { id: { startsWith: ana.student.id } } }),
    await db().ownTranslation.count({ where: { studentId: ana.student.id } }),
    await db().assignment.count({ where: { classId } }),
  ]).toEqual([0, 0, 0]);
});
