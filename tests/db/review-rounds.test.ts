import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { assignSet, listAssignments, withdrawSet } from "@/lib/review/assignments";
import { classPractice } from "@/lib/review/class-practice";
import { dashboard } from "@/lib/review/dashboard";
import { dayOf } from "@/lib/review/days";
import { changeSettings } from "@/lib/review/learner";
import { personalLists } from "@/lib/review/personal-lists";
import { nextRound } from "@/lib/review/round";
import { saveAnswers } from "@/lib/review/save-answers";
import { deleteSet } from "@/lib/sets/manage-sets";
import { aGame, numberedWords } from "../support/games";
import { DAY, homework, pupil } from "../support/review";
import { aSet } from "../support/word-sets";

const at = (time: string) => new Date(`2027-03-${time}Z`);

/** A guesses the first word, passes the second and runs out of time on the third. D guesses one, passes one. */
async function playedGame({ isFinished = true } = {}) {
  const lesson = await aGame("hotSeat", { sides: ["ABC", "DE"], words: numberedWords(200) });
  const { game, gameId } = lesson;
  game.start().wait(2).do("guess").wait(1).do("pass").timeUp().next();
  game.start().wait(8).do("guess").wait(5).do("pass").wait(2).do("endTurn");
  if (isFinished) game.do("finish");
  await game.send();
  const words = await db().gameWord.findMany({ where: { gameId }, orderBy: { slip: "asc" } });
  const [guessed, passed, timedOut, , passedByD] = game.attempts().map(({ slip }) => words[slip].term);
  return { ...lesson, guessed, passed, timedOut, passedByD };
}

describe("the day's goal", () => {
  it("stays the same as it is worked through, counts a word once, and starts again the next day", async () => {
    const { ana } = await homework();
    const goal = async (time: string) => {
      const { done, toDo } = await dashboard(ana.student, at(time));
      return [done, done + toDo.missed + toDo.due + toDo.new];
    };
    expect(await goal("01T10:00")).toEqual([0, 10]);
    await ana.answer("Wort0", "right", at("01T10:01"));
    await ana.answer("Wort0", "right", at("01T10:02"));
    await ana.answer("Wort1", "wrong", at("01T10:03"));
    expect(await goal("01T11:00")).toEqual([2, 10]);
    expect(await nextRound(ana.student, {}, at("01T11:00"))).toMatchObject({
      done: { before: 2, after: 9 },
      left: 1,
    });
    expect((await goal("02T10:00"))[0]).toBe(0);
  });
});

describe("after a game", () => {
  it("begins with the student's own misses, then the class's, and leaves out a word cut off at once", async () => {
    const { passed, timedOut, passedByD, ...lesson } = await playedGame();
    expect(await pupil(lesson, "A").round()).toEqual([
      `${timedOut} ownMiss`,
      `${passed} ownMiss`,
      `${passedByD} classMiss`,
    ]);
    expect(await pupil(lesson, "D").round()).toEqual([
      `${passedByD} ownMiss`,
      `${timedOut} classMiss`,
      `${passed} classMiss`,
    ]);
    // B explained with a team, and I was absent.
    for (const letter of "BI") {
      expect(await pupil(lesson, letter).round()).toEqual(
        [timedOut, passedByD, passed].map((it) => `${it} classMiss`),
      );
    }
    expect(await db().card.count({ where: { student: { classId: lesson.classId } } })).toBe(0);
  });

  it("brings a known word forward until it is answered, without touching its card", async () => {
    const { timedOut, passed, passedByD, ...lesson } = await playedGame();
    const ana = pupil(lesson);
    await ana.answer(timedOut, "right", new Date(Date.now() - 1.5 * DAY));
    expect((await ana.round())[0]).toBe(`${timedOut} ownMiss`);
    expect(await ana.cards()).toMatchObject([{ stability: 2.3065, lapses: 0 }]);
    await ana.answer(timedOut);
    expect(await ana.round()).toEqual([`${passed} ownMiss`, `${passedByD} classMiss`]);
    const { lastGame, games, toDo } = await dashboard(ana.student);
    expect(lastGame!.words.map(({ term, isDone }) => [term, isDone])).toEqual([
      [timedOut, true],
      [passed, false],
      [passedByD, false],
    ]);
    expect(toDo).toEqual({ missed: 2, due: 0, new: 0 });
    expect(games).toMatchObject([{ title: "Tiere", format: "hotSeat", guessed: 1, explained: 0 }]);
    expect((await dashboard(pupil(lesson, "B").student)).games).toMatchObject([{ guessed: 0, explained: 1 }]);
    expect((await dashboard(pupil(lesson, "I").student)).games).toEqual([]);
  });

  it("tells nothing of a game that is still on, whose missed words are back in the hat", async () => {
    const lesson = await playedGame({ isFinished: false });
    await db().table.updateMany({ where: { gameId: lesson.gameId }, data: { playedAt: new Date() } });
    const ana = pupil(lesson);
    expect(await ana.round()).toEqual([]);
    expect((await dashboard(ana.student)).lastGame).toBeNull();
    await expect(ana.round({ gameId: lesson.gameId })).rejects.toMatchObject({ status: 404 });
    expect(await ana.round({}, new Date(Date.now() + 3_600_000))).toHaveLength(3);
  });

  it("counts a word that no team got in Race against every hot seat", async () => {
    const lesson = await aGame("race", { sides: ["AB", "CD"] });
    await lesson.game.start().timeUp().do("finish").send();
    const reasons = await Promise.all([..."ABCD"].map((letter) => pupil(lesson, letter).round()));
    expect(reasons.map(([first]) => first.split(" ")[1])).toEqual([
      "ownMiss",
      "classMiss",
      "ownMiss",
      "classMiss",
    ]);
  });

  it("leaves room for all of the homework that is due today", async () => {
    const lesson = await playedGame();
    const words = Array.from({ length: 20 }, (_, index) => `Hausaufgabe${index}=homework${index}`);
    const today = new Date().toISOString().slice(0, 10);
    await assignSet(lesson.teacher, lesson.classId, (await aSet(lesson.teacher, words)).id, today);
    expect((await dashboard(pupil(lesson).student)).toDo).toEqual({ missed: 3, due: 0, new: 20 });
  });

  it("keeps a word's topic when a newer set copies it", async () => {
    const lesson = await playedGame();
    const topics = async () => (await dashboard(pupil(lesson).student)).topics;
    const before = await topics();
    await aSet(lesson.teacher, numberedWords(200), { title: "Hardest words", topic: "Copies" });
    expect(await topics()).toEqual(before);
  });

  it("does not tell a child who cannot read that nothing was missed", async () => {
    const { student } = pupil(await playedGame());
    await changeSettings(student, { picturesOnly: true });
    expect((await dashboard(student)).lastGame).toBeNull();
  });

  it("follows an undo, and outlives the set", async () => {
    const { game, teacher, set, timedOut, passed, ...lesson } = await playedGame({ isFinished: false });
    game.do("undo").do("undo").do("guess").do("endTurn").do("finish");
    await game.send();
    await deleteSet(teacher, set.id);
    expect(await pupil({ teacher, ...lesson }).round()).toEqual([`${timedOut} ownMiss`, `${passed} ownMiss`]);
  });

  it("prints each student's own misses first, then the assigned words", async () => {
    const { teacher, classId, set, idOf, timedOut, passedByD } = await playedGame();
    await assignSet(teacher, classId, set.id, null);
    const lists = await personalLists(teacher, classId, [idOf("A"), idOf("D")]);
    expect(lists.map(({ name, words }) => [name, words[0].term, words.length])).toEqual([
      ["A", timedOut, 15],
      ["D", passedByD, 15],
    ]);
  });
});

describe("assigned words", () => {
  it("come ten a day, after those that are due, and by the student's own days", async () => {
    const { ana } = await homework({ words: numberedWords(30) });
    await changeSettings(ana.student, { timeZone: "America/New_York" });
    const toDo = async (time) => (await dashboard(ana.student, at(time))).toDo;
    expect(await toDo("01T20:00")).toEqual({ missed: 0, due: 0, new: 10 });
    await ana.answer("Wort0", "right", at("01T20:00"));
    await ana.answer("Wort1", "wrong", at("01T20:01"));
    // Midnight in New York is 05:00 in Greenwich.
    expect(await toDo("02T04:59")).toEqual({ missed: 0, due: 0, new: 8 });
    expect(await toDo("02T05:00")).toEqual({ missed: 0, due: 1, new: 10 });
    expect((await ana.round({}, at("03T12:00"))).slice(0, 3)).toEqual([
      "Wort1 due",
      "Wort0 due",
      "Wort2 new",
    ]);
  });

  it("come faster when the due date is near, up to thirty a day", async () => {
    const { ana } = await homework({ words: numberedWords(60) }, "2027-03-10");
    const fresh = async (time) => (await dashboard(ana.student, at(time))).toDo.new;
    expect([
      await fresh("01T12:00"),
      await fresh("08T12:00"),
      await fresh("10T12:00"),
      await fresh("11T12:00"),
    ]).toEqual([10, 20, 30, 10]);
  });

  it("come from this week's set before one that is past its date", async () => {
    const { ana, teacher, classId } = await homework({ words: ["alt=old"] }, "2027-02-20");
    for (const [word, dueOn] of [
      ["bald=soon", "2027-03-05"],
      ["immer=always", null],
      ["später=later", "2027-04-01"],
    ]) {
      await assignSet(teacher, classId, (await aSet(teacher, [word])).id, dueOn);
    }
    expect(await ana.round({}, at("01T12:00"))).toEqual(["bald new", "später new", "immer new", "alt new"]);
  });

  it("can be practised freely, those that have waited longest first", async () => {
    const { ana, set } = await homework({ words: ["Hund=dog", "Katze=cat"] });
    await ana.answer("Katze", "right", at("01T10:00"));
    await ana.answer("Hund", "right", at("01T11:00"));
    for (const choice of [{ setId: set.id }, {}]) {
      expect(await ana.round(choice, at("01T12:00"))).toEqual(["Katze practice", "Hund practice"]);
    }
  });

  it("are only those with a picture for a child who cannot read", async () => {
    const { ana, bo } = await homework({
      words: ["weil=because", { term: "Hund", translation: "", emoji: "🐕" }],
    });
    await changeSettings(ana.student, { picturesOnly: true, timeZone: "Nowhere/Else" });
    expect([await ana.round(), await bo.round()]).toEqual([["Hund new"], ["weil new", "Hund new"]]);
  });

  it("stop when the set is withdrawn, but for those begun, and a late answer still counts", async () => {
    const { ana, teacher, classId, set } = await homework({}, "2027-03-10");
    expect(await listAssignments(teacher, classId)).toMatchObject([
      { dueOn: dayOf(at("10T00:00"), "UTC"), wordCount: 13 },
    ]);
    await withdrawSet(teacher, classId, set.id);
    await ana.answer("Wort3", "wrong", at("01T10:00"));
    expect(await ana.round({}, at("02T10:00"))).toEqual(["Wort3 due"]);
    for (const day of ["2027-02-30", "20277-01-01", "soon"]) {
      await expect(assignSet(teacher, classId, set.id, day)).rejects.toMatchObject({
        code: "classes:problem.notADate",
      });
    }
  });
});

describe("answers", () => {
  it("count once, however often and in whatever order they arrive", async () => {
    const { ana, bo } = await homework();
    const answers = [
      await ana.draft("Wort0", "wrong", at("01T10:00")),
      await ana.draft("Wort0", "right", at("02T10:00")),
      await ana.draft("Wort0", "almost", at("05T10:00")),
    ];
    const now = at("06T10:00");
    await saveAnswers(bo.student, answers, now);
    await saveAnswers(ana.student, [answers[2], answers[2]], now);
    await Promise.all([1, 2, 3, 4].map(() => saveAnswers(ana.student, answers, now)));
    const [[{ reviews, due, stability, difficulty, rung }], [inOrder]] = [
      await ana.cards(),
      await bo.cards(),
    ];
    expect(reviews).toHaveLength(3);
    expect(inOrder).toMatchObject({ due, stability, difficulty, rung, reps: 3 });
  });

  it("still add up once the oldest have been erased", async () => {
    const { ana, bo } = await homework();
    for (const time of ["01T10:00", "03T10:00", "14T10:00"]) {
      await db().review.deleteMany({ where: { card: { studentId: ana.student.id } } });
      for (const { answer } of [ana, bo]) await answer("Wort0", "right", at(time));
    }
    const [[{ due, stability, rung, reviews }], [whole]] = [await ana.cards(), await bo.cards()];
    expect([reviews.length, whole]).toMatchObject([1, { due, stability, rung }]);
    await ana.answer("Wort0", "wrong", at("02T10:00"));
    expect(await ana.cards()).toMatchObject([{ reps: 4, reviewedAt: at("14T10:00") }]);
  });

  it("cannot be dated in the future", async () => {
    const { ana } = await homework();
    await saveAnswers(ana.student, [{ ...(await ana.draft("Wort0")), at: 1e18, ms: 1e12 }], at("01T10:00"));
    expect(await ana.cards()).toMatchObject([{ reviews: [{ answeredAt: at("01T10:00"), ms: 60_000 }] }]);
  });
});

it("gives the figures of a fortnight worked out on paper", async () => {
  const { ana, teacher, classId, set } = await homework({ words: numberedWords(5), students: "AB" });
  await changeSettings(ana.student, { timeZone: "Asia/Tokyo" });
  // Right twice, two days apart: it lasts 11 days, and is known.
  await ana.answer("Wort0", "right", at("01T03:00"));
  await ana.answer("Wort0", "right", at("03T03:00"));
  await ana.answer("Wort1", "wrong", at("10T14:59"));
  // Two minutes later, and the next day in Tokyo.
  await ana.answer("Wort1", "almost", at("10T15:01"));
  await ana.answer("Wort2", "right", at("11T03:00"));

  const now = at("12T03:00");
  const board = await dashboard(ana.student, now);
  const days = [...board.practice.days].map(([day, count]) => [day - board.today + 12, count]);
  expect(days.sort((a, b) => a[0] - b[0])).toEqual([
    [1, 1],
    [3, 1],
    [10, 1],
    [11, 2],
  ]);
  expect(board).toMatchObject({
    daysInARow: 2,
    toDo: { missed: 0, due: 1, new: 2 },
    topics: [{ topic: "Tiere", progress: { known: 1, learning: 2, new: 2 } }],
    practice: { isSimulated: false },
  });
  expect(await classPractice(teacher, classId, now)).toMatchObject([
    {
      name: "A",
      lastAt: at("11T03:00"),
      answers: 3,
      right: 2,
      ms: 12_000,
      sets: { [set.id]: { begun: 3, known: 1 } },
    },
    { name: "B", lastAt: null, answers: 0, right: 0, ms: 0, sets: {} },
  ]);
});
