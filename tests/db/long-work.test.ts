import { describe, expect, it, vi } from "vitest";
import { teacherFor } from "@/lib/auth/accounts";
import { listClasses } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { renewLink } from "@/lib/departments/invitations";
import { joinDepartment } from "@/lib/departments/join";
import { eraseAccount, eraseClass } from "@/lib/privacy/erase";
import { sweep } from "@/lib/privacy/sweep";
import { wordReport } from "@/lib/reports/word-report";
import { importWords } from "@/lib/sets/import-words";
import { createSet, listSets } from "@/lib/sets/sets";
import { changeSets } from "@/lib/sets/shelf/change-sets";
import { fillStaged, stageSet } from "@/lib/sets/staged-sets";
import * as slices from "@/lib/slices";
import { aHead, refresh } from "../support/departments";
import { aGame, numberedWords } from "../support/games";
import { reviewed } from "../support/reports";
import { aTeacher } from "../support/teachers";
import { aSet, newSet, pairsIn } from "../support/word-sets";

const wordCount = ({ workspaceId }) => db().word.count({ where: { workspaceId } });
const setCount = ({ workspaceId }) => db().wordSet.count({ where: { workspaceId } });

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
  const figures = async () =>
    (await wordReport(teacher, { class: classId })).words
      .map(({ term, attempts }) => `${term} ${attempts}`)
      .sort();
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
