import { expect, it } from "vitest";
import { createClass, getClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { createGame } from "@/lib/games/setup/create-game";
import { progressReport } from "@/lib/reports/progress-report";
import { aLesson, numberedWords } from "../support/games";
import { playedAt } from "../support/reports";
import { aTeacher } from "../support/teachers";
import { aSet } from "../support/word-sets";

const [MONDAY, TUESDAY, FRIDAY] = ["02", "03", "06"].map((day) => `2026-03-${day}T09:00Z`);
const times = (seconds: number, count = 10) => Array(count).fill(seconds);
const tenWords = () => aLesson({ words: numberedWords(10) });

it.each([
  // With ten guesses on each side, a change is clear from e^(1.645 × √(2 / 10.5)) = 2.05 times.
  [21, 10, "better"],
  [20, 10, "same"],
  [10, 21, "worse"],
])("calls %i s and then %i s for each of ten words %s", async (first, last, verdict) => {
  const lesson = await tenWords();
  // Stored out of order, and with a game between that must not count.
  await playedAt(lesson, FRIDAY, times(last));
  await playedAt(lesson, MONDAY, times(first));
  await playedAt(lesson, TUESDAY, times(50));
  const { change, classes, topics } = await progressReport(lesson.teacher, {});
  expect(change).toEqual({ verdict, words: 10, tests: 20, firstMs: first * 1000, lastMs: last * 1000 });
  const games = [first, 50, last].map((seconds) => ({
    typicalMs: seconds * 1000,
    guessRate: 1,
    attempts: 10,
  }));
  expect(classes).toMatchObject([{ name: "7b", change, games }]);
  expect(topics).toMatchObject([{ name: "Tiere", change, games }]);
});

it("takes neither another mode nor easier words for progress", async () => {
  const lesson = await tenWords();
  const easy = await aSet(lesson.teacher, [..."abcdefghij"], { title: "Easy" });
  await playedAt(lesson, MONDAY, times(40), { rules: { mode: "draw" } });
  await playedAt(lesson, TUESDAY, times(10));
  await playedAt(lesson, FRIDAY, times(2), { setIds: [easy.id] });
  expect((await progressReport(lesson.teacher, {})).change).toMatchObject({ verdict: "tooEarly", tests: 0 });
});

it("follows one word through its games", async () => {
  const lesson = await aLesson({ words: ["Hund=dog"] });
  await playedAt(lesson, MONDAY, [12]);
  await playedAt(lesson, FRIDAY, [4]);
  const [{ wordId: word }] = await db().entry.findMany({ where: { setId: lesson.set.id } });
  const { change, classes } = await progressReport(lesson.teacher, { word });
  expect(change).toEqual({ verdict: "tooEarly", words: 1, tests: 2, firstMs: 12_000, lastMs: 4000 });
  expect(classes[0].games.map(({ typicalMs }) => typicalMs)).toEqual([12_000, 4000]);
});

it("sets classes side by side on one set, and lists what each has not played", async () => {
  const lesson = await tenWords();
  const { teacher, set, classId } = lesson;
  const { id: otherId } = await createClass(teacher, { name: "7a", students: [..."WXYZ"] });
  const [w, x, y, z] = (await getClass(teacher, otherId)).students.map(({ id }) => id);
  const other = {
    ...lesson,
    create: (format, options) =>
      createGame(teacher, {
        ...lesson.settings(format, options),
        classId: otherId,
        sides: [
          [w, x],
          [y, z],
        ],
      }).then(({ id }) => id),
  };
  await aSet(teacher, ["Brot=bread"], { title: "Essen" });
  await playedAt(lesson, MONDAY, [4, 6, 20]);
  await playedAt(other, TUESDAY, times(9));

  const report = await progressReport(teacher, { class: classId });
  expect(report.sideBySide).toMatchObject({
    set: { id: set.id, words: 10 },
    classes: [
      { name: "7a", words: 10, games: 1, typicalMs: 9000, guessRate: 1 },
      // The fourth word was drawn as the game ended.
      { name: "7b", words: 4, games: 1, typicalMs: 6000, guessRate: 1 },
    ],
  });
  expect(report.unplayed.map(({ title, unplayed, terms }) => [title, unplayed, terms.length])).toEqual([
    ["Tiere", 6, 6],
    ["Essen", 1, 1],
  ]);
  expect((await progressReport(teacher, {})).unplayed).toMatchObject([{ terms: ["Brot"] }]);
  const stranger = await progressReport(await aTeacher(), { class: classId, set: set.id });
  expect(stranger).toMatchObject({ classes: [], topics: [], sideBySide: null, unplayed: [] });
});

it("compares the set that was played, not an older one with the same words", async () => {
  const lesson = await tenWords();
  const copy = await aSet(lesson.teacher, numberedWords(10), { title: "Copy" });
  await playedAt(lesson, MONDAY, [4], { setIds: [copy.id] });
  expect((await progressReport(lesson.teacher, {})).sideBySide!.set.id).toBe(copy.id);
});
