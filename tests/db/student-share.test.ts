import { expect, it } from "vitest";
import { changeSeason } from "@/lib/classes/season-settings";
import { studentShare } from "@/lib/reports/season/student-share";
import { host, numberedWords } from "../support/games";
import { DAY, homework, pupil } from "../support/review";

/** The team of A and B guesses every word of three, in each of two games. E is away. */
async function twoGames() {
  const lesson = await homework({ words: numberedWords(3), students: "ABCDE" });
  for (let played = 0; played < 2; played++) {
    const gameId = await lesson.create("hotSeat", { sides: ["AB", "CD"] });
    const game = await host(lesson.teacher, gameId, { firstSide: 0 });
    await game.start().guess(3).do("finish").send();
  }
  return { ...lesson, shareOf: (letter: string) => studentShare(pupil(lesson, letter).student) };
}

it("credits those who played a word, and shows the others the class's words", async () => {
  const { shareOf } = await twoGames();
  expect(await shareOf("A")).toMatchObject({ mastered: 3, helped: 3 });
  expect(await shareOf("C")).toMatchObject({ mastered: 3, helped: 0, words: { length: 3 } });
});

it("credits a word once the student knows it in review", async () => {
  const lesson = await twoGames();
  const away = pupil(lesson, "E");
  await away.answer("Wort1", "right", new Date(Date.now() - 4 * DAY));
  expect((await lesson.shareOf("E")).helped).toBe(0);
  await away.answer("Wort1");
  expect(await lesson.shareOf("E")).toMatchObject({ helped: 1, words: [{ term: "Wort1" }] });
});

it("is gone while the season is hidden, and after a new one has begun", async () => {
  const { teacher, classId, shareOf } = await twoGames();
  await changeSeason(teacher, classId, { isHidden: true });
  expect(await shareOf("A")).toBeNull();
  await changeSeason(teacher, classId, { isHidden: false });
  expect(await shareOf("A")).not.toBeNull();
  await changeSeason(teacher, classId, { startsAnew: true });
  expect(await shareOf("A")).toBeNull();
});
