import { expect, it } from "vitest";
import { createClass, getClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { createGame } from "@/lib/games/setup/create-game";
import { departmentWords } from "@/lib/reports/department-words";
import { changeSets } from "@/lib/sets/shelf/change-sets";
import { aLesson, host } from "../support/games";
import { aColleague, aTeacher } from "../support/teachers";

/** The share of the pairs that get each word. */
const KNOWN = { Hund: 1, Eichhörnchen: 0, Igel: 0.5 };

async function department() {
  const lesson = await aLesson({ words: Object.keys(KNOWN), students: "ABCDEFGHIJKL" });
  const { teacher, set } = lesson;
  const colleague = await aColleague(teacher);
  await changeSets(teacher, { ids: [set.id], step: { kind: "share" } });
  /** A new class plays one board of Partners. */
  const play = async (who, pairs = 6) => {
    const students = [..."ABCDEFGHIJKL"].slice(0, 2 * pairs);
    const { id: classId } = await createClass(who, { name: "7c", students });
    const sides = [(await getClass(who, classId)).students.map(({ id }) => id)];
    const settings = lesson.settings("partners", { sides: [students.join("")] });
    const { id: gameId } = await createGame(who, { ...settings, classId, sides });
    const words = await db().gameWord.findMany({ where: { gameId } });
    const game = await host(who, gameId);
    game.start().timeUp();
    const terms = game.turn.showings.map(({ slip }) => words.find((word) => word.slip === slip)!.term);
    await game
      .hands(terms.map((term) => KNOWN[term] * pairs))
      .do("finish")
      .send();
  };
  const grades = async (who) =>
    (await departmentWords(who, set.id)).words.map((it) => `${it.term} ${it.grade}`);
  return { teacher, colleague, set, play, grades };
}

it("grades a shared set's words across classes, and says nothing else", async () => {
  const { teacher, colleague, set, play, grades } = await department();
  await play(teacher);
  await play(colleague);
  expect(await departmentWords(teacher, set.id)).toEqual({
    title: "Tiere",
    isShared: true,
    words: [],
    withheldCount: 3,
  });
  await play(colleague);
  expect(await grades(teacher)).toEqual(["Hund easy", "Eichhörnchen veryHard", "Igel hard"]);
  expect((await departmentWords(teacher, set.id)).words[0]).toEqual({
    id: expect.any(String),
    term: "Hund",
    language: "de",
    translation: "",
    translationLanguage: "",
    emoji: "",
    grade: "easy",
    isPartlySelfReported: true,
  });
  // Taking away their own two classes would leave just one.
  expect(await grades(colleague)).toEqual([]);
  await expect(departmentWords(await aTeacher(), set.id)).rejects.toThrow("notFound");
  await changeSets(teacher, { ids: [set.id], step: { kind: "unshare" } });
  expect(await grades(teacher)).toEqual([]);
});

it("withholds what rests on one teacher's classes, or on few children", async () => {
  const { teacher, colleague, play, grades } = await department();
  for (const pairs of [2, 2, 2]) await play(colleague, pairs);
  await play(teacher);
  expect(await grades(teacher)).toEqual([]);
  expect(await grades(await aColleague(teacher))).toHaveLength(3);

  const other = await department();
  for (const pairs of [6, 6, 6]) await other.play(other.colleague, pairs);
  expect(await other.grades(other.teacher)).toEqual([]);
});
