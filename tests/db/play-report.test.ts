import { expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { newTable } from "@/lib/engine/new-table";
import { gameReport } from "@/lib/reports/game-report";
import { HostedGame, aGame, numberedWords } from "../support/games";

/** The report with each word named by the order of its first showing: 1, 2, 3… */
async function reportOf({ teacher, gameId, game }) {
  await game.send();
  const order = [...new Set(game.attempts().map(({ slip }) => slip))];
  const nth = ({ slip }) => order.indexOf(slip) + 1;
  const played = (list) => list.map(({ word, outcome }) => `${nth(word)} ${outcome}`).join(", ");
  const report = await gameReport(teacher, gameId);
  return {
    ...report,
    words: report.words.map((word) => [
      nth(word),
      word.tries.map(({ outcome, ms }) => `${outcome} ${ms / 1000}`).join(", "),
      word.typicalMs,
      word.nobodyGot,
    ]),
    students: Object.fromEntries(
      report.students.map((it) => [it.name, [played(it.explained), played(it.guessing)]]),
    ),
  };
}

it("reports Hot seat hardest first, and gives a student only the turns that were theirs alone", async () => {
  const lesson = await aGame("hotSeat", { sides: ["ABC", "DE"], words: numberedWords(200) });
  const { game } = lesson;
  game.start().wait(2).do("guess").wait(20).do("guess").wait(1).do("pass").wait(4).do("foul").timeUp().next();
  game.start().wait(8).do("guess").wait(2).do("endTurn").do("finish");
  const report = await reportOf(lesson);
  expect(report).toMatchObject({ title: "Tiere", schoolClass: { name: "7b" }, turns: 2, isFinished: true });
  expect(report.words).toEqual([
    [5, "timedOut 33", null, true],
    [3, "passed 1", null, true],
    [2, "guessed 20", 20_000, false],
    [6, "guessed 8", 8000, false],
    [1, "guessed 2", 2000, false],
    ...report.words.slice(5),
  ]);
  // A foul, and a word that was cut off within three seconds, say nothing.
  expect(report.words.slice(5).sort()).toEqual([
    [4, "fouled 4", null, false],
    [7, "timedOut 2", null, false],
  ]);
  expect(report.unplayed).toHaveLength(193);
  expect(report.students).toEqual({
    A: ["", "1 guessed, 2 guessed, 3 passed, 4 fouled, 5 timedOut"],
    B: ["", ""],
    C: ["", ""],
    D: ["", "6 guessed, 7 timedOut"],
    E: ["6 guessed, 7 timedOut", ""],
  });
});

it("times a word in Race by the first team alone", async () => {
  const lesson = await aGame("race");
  const { game } = lesson;
  game
    .start()
    .wait(2)
    .do("guess", { by: [1] })
    .wait(25)
    .do("guess", { by: [0] })
    .next();
  game
    .wait(3)
    .wait(10)
    .do("guess", { by: [0] })
    .timeUp()
    .next();
  game.timeUp();
  const { words, students } = await reportOf(lesson);
  expect(words).toEqual([
    [3, "timedOut 30, timedOut 30", null, true],
    [2, "guessed 10, timedOut 30", 10_000, false],
    [1, "guessed 2, guessed 27", 2000, false],
  ]);
  expect(students.A).toEqual(["", "1 guessed, 2 guessed, 3 timedOut"]);
  expect(students.D).toEqual(["", "1 guessed, 2 timedOut, 3 timedOut"]);
});

it("credits each student who named a word in Salon, and holds it against no other", async () => {
  const lesson = await aGame("salon", { preset: "traditional", sides: [..."ABCD"] });
  lesson.game.start().guessedBy("BC").do("finish");
  const { students } = await reportOf(lesson);
  expect(students).toMatchObject({ B: ["", "1 guessed"], C: ["", "1 guessed"], D: ["", ""] });
  expect(students.A[0]).toMatch(/^1 guessed/);
});

it("covers every table of a game with no class", async () => {
  const { teacher, gameId, game } = await aGame("race", {
    students: "ABCDEFGH",
    sides: ["AB", "CD"],
    words: ["Hund=dog"],
  });
  await db().game.update({ where: { id: gameId }, data: { classId: null } });
  await db().participant.updateMany({ where: { gameId }, data: { studentId: null } });
  const slips = [{ drawable: true, showable: true }];
  const state = newTable(
    {
      seed: "b",
      rules: game.state.rules,
      slips,
      sides: [
        [4, 5],
        [6, 7],
      ],
      firstSide: 0,
    },
    game.now,
  );
  const second = new HostedGame(
    game.referee,
    await db().table.create({ data: { gameId, number: 1, state } }),
  );
  game
    .start()
    .wait(4)
    .do("guess", { by: [0] })
    .timeUp()
    .do("finish");
  second
    .start()
    .wait(10)
    .do("guess", { by: [1] })
    .timeUp();
  // With more than one table, the server runs them all.
  await db().table.updateMany({ where: { gameId }, data: { hostId: null } });
  for (const table of [game, second]) await table.post(table.unsent, null);

  const report = await gameReport(teacher, gameId);
  expect(report).toMatchObject({ schoolClass: null, tables: 2, turns: 2, isFinished: false });
  expect(report.words).toMatchObject([{ attempts: 4, guessed: 2, tests: 2, typicalMs: 7000 }]);
  const guesses = report.students.flatMap(({ name, guessing }) =>
    guessing.map(({ outcome }) => `${name} ${outcome}`),
  );
  expect(guesses).toEqual(["A guessed", "C timedOut", "E timedOut", "G guessed"]);
});

it("does not take a game with no table yet for a finished one", async () => {
  const { teacher, gameId } = await aGame();
  await db().table.deleteMany({ where: { gameId } });
  expect(await gameReport(teacher, gameId)).toMatchObject({ isFinished: false, words: [], students: [] });
});
