import { describe, expect, it, onTestFinished, vi } from "vitest";
import { actorOf } from "@/lib/access/actors";
import { teacherFor } from "@/lib/auth/accounts";
import { createClass, listClasses } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { renewLink } from "@/lib/departments/invitations";
import { joinDepartment } from "@/lib/departments/join";
import { leaveDepartment, removeMember } from "@/lib/departments/leave";
import { mergeTwins } from "@/lib/departments/merge-words";
import { eraseAccount, eraseClass } from "@/lib/privacy/erase";
import { sweep } from "@/lib/privacy/sweep";
import { wordReport } from "@/lib/reports/word-report";
import { assignSet } from "@/lib/review/assignments";
import { saveAnswers } from "@/lib/review/save-answers";
import { importWords } from "@/lib/sets/import-words";
import { createSet, listSets } from "@/lib/sets/sets";
import { changeSets } from "@/lib/sets/shelf/change-sets";
import { fillStaged, stageSet } from "@/lib/sets/staged-sets";
import * as slices from "@/lib/slices";
import { aHead, crossings, joined, refresh } from "../support/departments";
import { aGame, numberedWords } from "../support/games";
import { reviewed } from "../support/reports";
import { pupil } from "../support/review";
import { aTeacher } from "../support/teachers";
import { aSet, newSet, pairsIn } from "../support/word-sets";

const wordCount = ({ workspaceId }) => db().word.count({ where: { workspaceId } });
const setCount = ({ workspaceId }) => db().wordSet.count({ where: { workspaceId } });

const twinCount = ({ workspaceId }) =>
  db().word.count({ where: { workspaceId, key: { startsWith: "twin " } } });
const figuresOf = async ({ teacher, classId }) =>
  (await wordReport(teacher, { class: classId })).words
    .map(({ term, attempts }) => `${term} ${attempts}`)
    .sort();

/** Stops the work where it first gives way, as a crash between two of its transactions would. */
async function cutShort(work: () => Promise<unknown>) {
  const spy = vi.spyOn(slices, "giveWay").mockRejectedValueOnce(new Error("cut short"));
  await expect(work()).rejects.toThrow("cut short");
  spy.mockRestore();
}

/** A lesson whose game has had one turn, repeated until it has at least this many attempts. */
async function withAttempts(count: number) {
  const lesson = await aGame();
  await lesson.game.playTurn(2).send();
  const played = await db().attempt.count({ where: { gameId: lesson.gameId } });
  await db().$executeRaw`
    INSERT INTO "Attempt" SELECT copy.* FROM "Attempt" a, generate_series(1, ${Math.ceil(count / played)}::int) turn,
      jsonb_populate_record(a, jsonb_build_object('id', gen_random_uuid(), 'turn', 100 + turn.turn)) copy
    WHERE a."gameId" = ${lesson.gameId}`;
  return lesson;
}

describe("a large import", () => {
  const LONG = numberedWords(2001);
  const request = {
    into: "topics",
    sets: [
      newSet(LONG, { title: "Long" }),
      newSet(["Hund=dog"], { title: "Pets" }),
      newSet(["Ei=egg"], { title: "Food" }),
    ],
  };

  it("shows nothing until it commits, keeps what was saved meanwhile, and can be deleted whole", async () => {
    const teacher = await aTeacher();
    const pets = await aSet(teacher, ["Katze=cat"], { title: "Pets" });
    const { sets } = await importWords(teacher, request, async (save) => {
      expect([await wordCount(teacher), await listSets(teacher)]).toMatchObject([2003, [{ title: "Pets" }]]);
      await importWords(teacher, {
        into: "set",
        setId: pets.id,
        entries: [{ term: "Hund", translation: "dog" }],
      });
      await aSet(teacher, ["Brot=bread"], { title: "Food" });
      return save();
    });
    expect(await Promise.all(sets.map((set) => pairsIn(teacher, set)))).toEqual([
      LONG,
      ["Katze=cat", "Hund=dog"],
      ["Brot=bread", "Ei=egg"],
    ]);
    expect([sets.map(({ added }) => added), await setCount(teacher)]).toEqual([[2001, 0, 1], 3]);

    const ids = sets.map(({ id }) => id);
    await changeSets(teacher, { ids, isConfirmed: true, step: { kind: "delete" } });
    expect([await wordCount(teacher), await setCount(teacher)]).toEqual([0, 0]);
  });

  it("leaves no row behind if it fails", async () => {
    const teacher = await aTeacher();
    await expect(importWords(teacher, request, () => Promise.reject(new Error("failed")))).rejects.toThrow(
      "failed",
    );
    expect([await wordCount(teacher), await setCount(teacher)]).toEqual([0, 0]);
  });

  it("is cleared away by the sweep an hour after a crash", async () => {
    const teacher = await aTeacher();
    const { entries, ...details } = await aSet(await aTeacher(), ["Hund=dog"]);
    const set = await stageSet(teacher, { title: "Staged", topic: "", language: details.language });
    await fillStaged(teacher, { set, entries: [{ ...entries[0], id: set.id, position: 0 }] });
    await sweep();
    expect([await wordCount(teacher), await setCount(teacher)]).toEqual([1, 1]);
    await db().wordSet.update({
      where: { id: set.id },
      data: { createdAt: new Date(Date.now() - 3_601_000) },
    });
    await sweep();
    expect([await wordCount(teacher), await setCount(teacher)]).toEqual([0, 0]);
  });
});

it("shows a large new set only once it is whole, and leaves no row of one that fails", async () => {
  const teacher = await aTeacher();
  const words = numberedWords(2001);
  const large = { ...newSet(words, { title: "Long" }), folder: ["Year 7"] };
  await expect(createSet(teacher, large, () => Promise.reject(new Error("failed")))).rejects.toThrow(
    "failed",
  );
  expect([await wordCount(teacher), await setCount(teacher)]).toEqual([0, 0]);
  const set = await createSet(teacher, large, async (save) => {
    expect([await wordCount(teacher), await listSets(teacher)]).toEqual([2001, []]);
    return save();
  });
  expect(await pairsIn(teacher, set)).toEqual(words);
  expect(await listSets(teacher)).toMatchObject([{ title: "Long", folder: ["Year 7"], version: 0 }]);
});

it("keeps a newcomer's results whole while their words are merged, which the sweep finishes after a crash", async () => {
  const { teacher, classId, ids, set } = await withAttempts(2500);
  const head = await aHead();
  await aSet(head, numberedWords(13));
  const figures = () => figuresOf({ teacher, classId });
  const [before, { token }] = [await figures(), await renewLink(head)];
  await cutShort(() => joinDepartment(teacher, token));
  await refresh(teacher);
  expect([teacher.isInDepartment, await figures()]).toEqual([true, before]);

  const { workspaceId } = teacher;
  const twin = await db().word.findFirstOrThrow({ where: { workspaceId, key: { startsWith: "twin " } } });
  const other = await db().word.findFirstOrThrow({
    where: { workspaceId, term: twin.term, id: { not: twin.id } },
  });
  for (const { id } of [twin, other]) await reviewed(ids[0], id, [3]);
  await sweep();
  expect([await wordCount(teacher), await figures()]).toEqual([13, before]);
  expect(await pairsIn(teacher, set)).toEqual(numberedWords(13));
  expect(await db().review.count({ where: { card: { wordId: other.id } } })).toBe(2);
});

describe("someone with a long history leaves a department that has the same words", () => {
  async function twoColleagues({ isShared = false } = {}) {
    const [head, member] = [await withAttempts(10), await withAttempts(2500)];
    const { teacher, classId, set } = member;
    await joined(await aHead(head.teacher), teacher);
    await db().wordSet.update({ where: { id: set.id }, data: { isShared } });
    await assignSet(teacher, classId, set.id, null);
    const ana = pupil(member);
    await ana.answer("Wort0");
    const figures = async () => [await figuresOf(member), await figuresOf(head)];
    const leave = () => leaveDepartment(teacher, [{ classId, to: null }]);
    const counts = async () => {
      await refresh(teacher);
      return Promise.all([teacher, head.teacher].flatMap((it) => [wordCount(it), twinCount(it)]));
    };
    return { head, member, ana, figures, leave, counts, before: await figures() };
  }

  /** Calls `meanwhile` between the slices, whenever the teacher's workspace has twins. */
  function whileParted(teacher, meanwhile: () => Promise<unknown>) {
    const spy = vi.spyOn(slices, "giveWay").mockImplementation(async () => {
      if ((await twinCount(await actorOf(teacher.id))) > 0) await meanwhile();
    });
    onTestFinished(() => spy.mockRestore());
    return spy;
  }

  it.each([false, true])("with results, cards and a game that goes on (set shared: %s)", async (isShared) => {
    const { head, member, ana, figures, leave, counts, before } = await twoColleagues({ isShared });
    const drafts = [await ana.draft("Wort0"), await ana.draft("Wort0"), await ana.draft("Wort1")];
    const answerMeanwhile = vi.fn(() => saveAnswers(ana.student, drafts.slice(0, 1)));
    whileParted(member.teacher, answerMeanwhile);
    await leave();
    expect(answerMeanwhile).toHaveBeenCalled();
    expect([await counts(), await figures()]).toEqual([[13, 0, 13, 0], before]);
    expect(await crossings(member.teacher, head.teacher)).toEqual([]);

    await saveAnswers(ana.student, drafts);
    expect((await ana.cards()).map(({ word }) => word.term).sort()).toEqual(["Wort0", "Wort1"]);
    expect(await db().review.count({ where: { card: { studentId: ana.student.id } } })).toBe(4);
    await member.game.playTurn(1).send();
    expect(await crossings(member.teacher, head.teacher)).toEqual([]);
  });

  it("stays, with nothing lost, after a crash before the move", async () => {
    const { member, ana, figures, leave, counts, before } = await twoColleagues({ isShared: true });
    const spy = whileParted(member.teacher, () => Promise.reject(new Error("cut short")));
    await expect(leave()).rejects.toThrow("cut short");
    spy.mockRestore();
    expect(await twinCount(member.teacher)).toBeGreaterThan(0);
    await sweep();
    expect([await counts(), await figures()]).toEqual([[13, 0, 13, 0], before]);
    expect([member.teacher.isInDepartment, (await ana.cards()).length]).toEqual([true, 1]);
  });

  it("stays, with the words merged again, if the move is refused", async () => {
    const { member, figures, leave, counts, before } = await twoColleagues();
    await createClass(member.teacher, { name: "Not handed over", students: [] });
    await expect(leave()).rejects.toMatchObject({ code: "department:problem.handoverMissing" });
    expect([await counts(), await figures()]).toEqual([[13, 0, 13, 0], before]);
  });

  it("is removed, and takes a long game that has no class", async () => {
    const { head, member, counts } = await twoColleagues();
    const { teacher, classId, gameId } = member;
    await db().game.update({ where: { id: gameId }, data: { classId: null } });
    await db().attempt.updateMany({ where: { gameId }, data: { classId: null } });
    await db().participant.updateMany({ where: { gameId }, data: { studentId: null } });
    await removeMember(head.teacher, teacher.id, [{ classId, to: head.teacher.id }]);
    expect(await counts()).toEqual([13, 0, 13, 0]);
    expect(await crossings(teacher, head.teacher)).toEqual([]);
  });
});

it("keeps the more practised of two cards when their words are merged", async () => {
  const { teacher, set, ids } = await aGame();
  const word = await db().word.findFirstOrThrow({ where: { entries: { some: { setId: set.id } } } });
  const twin = await db().word.create({ data: { ...word, id: undefined, key: `twin 1 ${word.key}` } });
  for (const { id } of [word, twin]) await reviewed(ids[0], id, [3]);
  await db().card.updateMany({ where: { wordId: twin.id }, data: { reps: 9 } });
  await mergeTwins(teacher);
  expect(
    await db().card.findMany({ where: { studentId: ids[0] }, include: { reviews: true } }),
  ).toMatchObject([{ wordId: word.id, reps: 9, reviews: { length: 2 } }]);
});

describe("a large erasure is out of sight at once, and the sweep finishes it after a crash:", () => {
  const remains = async ({ classId, gameId, ids }) => [
    await db().class.count({ where: { id: classId } }),
    await db().game.count({ where: { id: gameId } }),
    await db().student.count({ where: { id: { in: ids } } }),
  ];

  it("a class", async () => {
    const lesson = await withAttempts(4000);
    await cutShort(() => eraseClass(lesson.teacher, lesson.classId));
    expect(await listClasses(lesson.teacher, { withArchived: true })).toEqual([]);
    await sweep();
    expect([await remains(lesson), await wordCount(lesson.teacher)]).toEqual([[0, 0, 0], 13]);
  });

  it("an account", async () => {
    const lesson = await withAttempts(4000);
    await cutShort(() => eraseAccount(lesson.teacher));
    expect(await teacherFor({ id: lesson.teacher.id, epoch: 0 })).toBeNull();
    await sweep();
    expect(await remains(lesson)).toEqual([0, 0, 0]);
    expect(await db().workspace.count({ where: { id: lesson.teacher.workspaceId } })).toBe(0);
  });
});
