import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { studentReport, studentsReport } from "@/lib/reports/student-report";
import { aGame, numberedWords } from "../support/games";
import { numbering, paperGame, reviewed } from "../support/reports";
import { aTeacher } from "../support/teachers";

const names = (students) => students.map(({ name }) => name).join("");
const reportOf = ({ teacher, classId }, skill = "guessing", filter = {}, page = 0) =>
  studentsReport(teacher, { class: classId, ...filter }, skill, page);

async function heatMap(lesson, skill, filter = {}) {
  const { students, heatMap } = await reportOf(lesson, skill, filter);
  const nameOf = (id) => students.find((it) => it.id === id).name;
  return heatMap.cells
    .map((it) => `${nameOf(it.studentId)}${lesson.nth(it.wordId)} ${it.right}/${it.tried}`)
    .sort()
    .join(", ");
}

it("gives each student of the game on paper their turns and speaking time", async () => {
  const report = await reportOf(await paperGame());
  const figures = ({ right, tried, turns }) => `${right}/${tried} in ${turns}`;
  expect(
    report.students.map((it) => [
      it.name,
      it.games,
      it.speakingMs,
      figures(it.explaining),
      figures(it.guessing),
    ]),
  ).toEqual([
    ["A", 1, 40_000, "3/5 in 1", "1/1 in 1"],
    ["B", 1, 40_000, "1/1 in 1", "3/5 in 1"],
    // The foul is the explainer's alone.
    ["C", 1, 11_000, "1/2 in 1", "0/0 in 0"],
    ["D", 1, 0, "0/0 in 0", "1/1 in 1"],
    ["E", 0, 0, "0/0 in 0", "0/0 in 0"],
  ]);
  expect([report.silent, report.withoutTurn, report.needHelp].map(names)).toEqual(["DE", "E", ""]);
});

it("keeps guessing, explaining and review apart in the heat map", async () => {
  const lesson = await paperGame();
  await reviewed(lesson.idOf("B"), lesson.ids[2], [1, 2, 3, 4], new Date("2026-03-02T09:00Z"));
  expect(await heatMap(lesson, "guessing")).toBe("A8 1/1, B1 1/1, B2 1/1, B3 0/1, B4 1/1, B5 0/1, D6 1/1");
  expect(await heatMap(lesson, "explaining")).toBe(
    "A1 1/1, A2 1/1, A3 0/1, A4 1/1, A5 0/1, B8 1/1, C6 1/1, C7 0/1",
  );
  expect(await heatMap(lesson, "review")).toBe("B3 3/4");
  expect(await heatMap(lesson, "review", { from: "2026-03-03" })).toBe("");
  expect((await reportOf(lesson)).heatMap.words.map(({ id }) => lesson.nth(id))).toEqual([
    3, 5, 8, 4, 2, 6, 1,
  ]);
});

it("does not measure a team's speaking, nor take drawing for it", async () => {
  const lesson = await aGame("hotSeat", { students: "ABCDEFG" });
  await lesson.game.playTurn(2).playTurn(2).send();
  const report = await reportOf(lesson);
  expect(report.students.map(({ speakingMs }) => speakingMs)).toEqual([...Array(6).fill(null), 0]);
  expect([report.isSpeechMeasured, names(report.silent), names(report.withoutTurn)]).toEqual([
    false,
    "G",
    "BCEFG",
  ]);

  const drawn = await aGame("hotSeat", { students: "ABCD", sides: ["AB", "CD"], rules: { mode: "draw" } });
  await drawn.game.playTurn(2).send();
  expect((await reportOf(drawn)).students[1]).toMatchObject({ speakingMs: 0, explaining: { turns: 1 } });
});

it("holds it against no one that another team was first in Race", async () => {
  const lesson = await aGame("race");
  lesson.game
    .start()
    .wait(5)
    .do("guess", { by: [0] })
    .timeUp()
    .next()
    .timeUp();
  expect(await heatMap({ ...lesson, ...(await numbering(lesson)) }, "guessing")).toBe(
    "A1 1/1, A2 0/1, D2 0/1",
  );
});

it.each([
  ["alone", { preset: "traditional", sides: [..."ABCD"] }, "C1 1/1"],
  ["in teams", { sides: ["AB", "CD", "EF"] }, ""],
])("credits a guess in Salon played %s", async (_, options, expected) => {
  const lesson = await aGame("salon", options);
  lesson.game.start().guessedBy("C").do("finish");
  expect(await heatMap({ ...lesson, ...(await numbering(lesson)) }, "guessing")).toBe(expected);
});

it("names a student who misses half of five words where others do not, or half of ten answers", async () => {
  const lesson = await aGame("hotSeat", { words: numberedWords(200), rules: { passes: null } });
  const { game } = lesson;
  game.start().guess(2).pass().pass().pass().do("endTurn").next();
  game.start().pass().pass().pass().pass().do("endTurn").next();
  await game.send();
  // So far A has done better than the others.
  expect((await reportOf(lesson)).needHelp).toEqual([]);
  game.start().guess(20).do("endTurn");
  const { ids } = await numbering(lesson);
  await reviewed(lesson.idOf("B"), ids[0], [1, 1, 1, 1, 1, 3, 3, 3, 3, 3]);
  await reviewed(lesson.idOf("C"), ids[0], Array(9).fill(1));
  expect((await reportOf(lesson)).needHelp.map(({ name, needsHelp }) => [name, needsHelp])).toEqual([
    ["A", ["guessing"]],
    ["B", ["review"]],
  ]);
});

it("names a student who guesses everything, but slowly", async () => {
  const rules = { turnSeconds: 600, ending: { kind: "circles", circles: 3 } };
  const lesson = await aGame("hotSeat", { words: numberedWords(200), rules });
  const { game } = lesson;
  for (const seconds of [40, 5, 5, 5, 5, 5]) {
    game.start();
    for (let word = 0; word < 12; word++) game.wait(seconds).do("guess");
    await game.do("endTurn").next().send();
  }
  const { needHelp, heatMap } = await reportOf(lesson, "guessing", {}, 3);
  expect(needHelp).toMatchObject([{ name: "A", guessing: { right: 12, tried: 12 } }]);
  expect([heatMap.wordCount, heatMap.words.length]).toEqual([72, 12]);
});

it("keeps the results of a student who has left, but puts them on no list", async () => {
  const lesson = await paperGame();
  await db().student.updateMany({
    where: { id: { in: [..."DE"].map(lesson.idOf) } },
    data: { removedAt: new Date() },
  });
  const { students, silent } = await reportOf(lesson);
  expect([names(students), names(silent)]).toEqual(["ABCD", ""]);
});

it("gives one student a page of their own words, for their teacher alone", async () => {
  const lesson = await paperGame();
  const id = lesson.idOf("B");
  await reviewed(id, lesson.ids[0], [1, 3]);
  const { words } = await studentReport(lesson.teacher, id, {});
  expect(
    words
      .filter((it) => it.needsPractice)
      .map((it) => lesson.nth(it.id))
      .sort(),
  ).toEqual([1, 3, 5]);
  expect(words[2].scores).toEqual({ guessing: { right: 1, tried: 1 }, review: { right: 1, tried: 2 } });
  expect(words).toHaveLength(6);

  const teacher = await aTeacher();
  await expect(studentReport(teacher, id, {})).rejects.toMatchObject({ status: 404 });
  expect(await reportOf({ ...lesson, teacher }, "review")).toMatchObject({
    students: [],
    heatMap: { cells: [], words: [] },
  });
});
