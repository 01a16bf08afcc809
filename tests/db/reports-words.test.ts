import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { fitDifficulty } from "@/lib/reports/difficulty";
import { startAsUsual } from "@/lib/reports/hardest-game";
import { setsOfWords } from "@/lib/reports/hardest-set";
import { toReteach } from "@/lib/reports/word-order";
import { wordReport } from "@/lib/reports/word-report";
import { deleteSet } from "@/lib/sets/manage-sets";
import { getSet } from "@/lib/sets/sets";
import { aGame, aLesson, numberedWords } from "../support/games";
import { paperGame, playedAt } from "../support/reports";
import { aTeacher } from "../support/teachers";
import { aSet } from "../support/word-sets";

const NAMED = { title: "Hardest words, 7b" };
const wordsOf = async ({ teacher }, filter = {}) => (await wordReport(teacher, filter)).words;

describe("the figures of a word", () => {
  it("are those of the game on paper", async () => {
    const lesson = await paperGame();
    const words = await wordsOf(lesson);
    const rows = words.map((it) => [
      lesson.nth(it.id),
      it.attempts,
      it.guessRate,
      it.typicalMs,
      it.passes,
      it.unknown,
      it.fouls,
      it.tests,
      it.nobodyGot,
    ]);
    expect([...rows.slice(0, 7), ...rows.slice(7).sort()]).toEqual([
      // The pass counts as the typical 10 s, which is longer than the time-out's 5 s.
      [3, 1, 0, null, 1, 1, 0, 1, true],
      [5, 1, 0, null, 0, 0, 0, 1, true],
      [8, 1, 1, 38_000, 0, 0, 0, 1, false],
      [4, 1, 1, 20_000, 0, 0, 0, 1, false],
      [2, 1, 1, 10_000, 0, 0, 0, 1, false],
      [6, 1, 1, 8000, 0, 0, 0, 1, false],
      [1, 1, 1, 4000, 0, 0, 0, 1, false],
      [7, 1, null, null, 0, 0, 1, 0, false],
      [9, 1, null, null, 0, 0, 0, 0, false],
    ]);
    expect(words.slice(7).map(({ slowness }) => slowness)).toEqual([null, null]);
    expect(toReteach(words).map(({ id }) => lesson.nth(id))).toEqual([3, 5, 8]);
  });

  it("rest on the first team alone in Race, as in the worked example of the docs", async () => {
    const lesson = await aGame("race", { rules: { turnSeconds: 60 } });
    const { game } = lesson;
    game
      .start()
      .wait(30)
      .do("guess", { by: [1] })
      .wait(1)
      .do("guess", { by: [0] })
      .next();
    game
      .wait(3)
      .wait(10)
      .do("guess", { by: [0] })
      .timeUp();
    await game.send();
    expect(await wordsOf(lesson)).toMatchObject([
      { attempts: 2, tests: 1, guessRate: 1, typicalMs: 30_000, slowness: expect.closeTo(1.229, 3) },
      { attempts: 2, tests: 1, guessRate: 0.5, typicalMs: 10_000, slowness: expect.closeTo(0.81, 3) },
    ]);
  });

  it("count a pass in Race once, however many teams it stops", async () => {
    const lesson = await aGame("race", { rules: { passes: 1 } });
    await lesson.game.start().wait(4).do("pass").send();
    expect(await wordsOf(lesson)).toMatchObject([{ attempts: 2, passes: 1 }]);
  });

  it("count a word that the table has seen as an attempt, but not as a test", async () => {
    const lesson = await aGame("threeRounds", { words: numberedWords(2) });
    const { game } = lesson;
    game.start().wait(20).do("guess").wait(10).do("guess").next();
    game.start().wait(2).do("guess").wait(2).do("guess");
    await game.send();
    const [slow] = await wordsOf(lesson);
    expect(slow).toMatchObject({ attempts: 2, tests: 1, typicalMs: 11_000 });
    expect(slow.modes).toMatchObject([
      { mode: "explain", attempts: 1, typicalMs: 20_000 },
      { mode: "show", attempts: 1, typicalMs: 2000 },
    ]);
    expect(await wordsOf(lesson, { mode: "show" })).toMatchObject([{ slowness: null }, { slowness: null }]);
  });

  it("give a lone student a factor, and a team one of its own", async () => {
    const lesson = await aGame("hotSeat");
    await lesson.game.playTurn(2).playTurn(2).send();
    const { explainer, guesser } = await fitDifficulty(lesson.teacher, {});
    expect([...guesser.keys()].sort()).toEqual([..."AD"].map(lesson.idOf).sort());
    expect([...explainer.keys()].sort()).toEqual([0, 1].map((side) => `${lesson.game.table.id}${side}`));
  });

  it("follow a correction and an undo at once", async () => {
    const lesson = await paperGame();
    const missed = async () => {
      await lesson.game.send();
      return (await wordsOf(lesson)).flatMap(({ id, nobodyGot }) => (nobodyGot ? lesson.nth(id) : []));
    };
    lesson.game.do("correct", { turn: 0, showing: 2, outcome: "guessed" });
    expect(await missed()).toEqual([5]);
    lesson.game.do("undo");
    expect(await missed()).toEqual([3, 5]);
  });

  it("leave the warm-up out", async () => {
    const lesson = await aGame("hotSeat", { rules: { hasWarmUp: true } });
    expect(lesson.game.turn.isWarmUp).toBe(true);
    await lesson.game.playTurn(3).send();
    expect(await wordsOf(lesson)).toEqual([]);
    await lesson.game.playTurn(1).send();
    expect(await wordsOf(lesson)).toHaveLength(2);
  });
});

describe("a filter", () => {
  it("picks by class, set, topic, language, mode, game and word, and shows no other teacher anything", async () => {
    const lesson = await aLesson({ words: ["Hund=dog"] });
    const { teacher, classId } = lesson;
    const french = await aSet(teacher, ["pain=bread"], { title: "Manger", topic: "Food", language: "fr" });
    await playedAt(lesson, "2026-03-02T09:00Z", [5]);
    const game = await playedAt(lesson, "2026-03-03T09:00Z", [5], {
      setIds: [french.id],
      rules: { mode: "draw" },
    });
    await db().attempt.updateMany({ where: { gameId: game }, data: { classId: null } });
    const terms = async (filter, who = lesson) =>
      (await wordsOf(who, filter))
        .map(({ term }) => term)
        .sort()
        .join();

    expect(await terms({})).toBe("Hund,pain");
    const [{ id: word }] = await wordsOf(lesson, { game });
    const filters = [
      [{ class: classId }, "Hund"],
      [{ set: french.id }, "pain"],
      [{ topic: "Food" }, "pain"],
      [{ topic: "Tiere" }, "Hund"],
      [{ language: "de" }, "Hund"],
      [{ mode: "draw" }, "pain"],
      [{ game }, "pain"],
      [{ word }, "pain"],
      [{ topic: "Food", mode: "explain" }, ""],
      [{ topic: "'; --" }, ""],
    ];
    const stranger = { teacher: await aTeacher() };
    for (const [filter, expected] of filters) {
      expect(await terms(filter), JSON.stringify(filter)).toBe(expected);
      expect(await terms(filter, stranger)).toBe("");
    }
  });

  it("takes its days from the teacher's time zone", async () => {
    const lesson = await aLesson();
    await playedAt(lesson, "2026-03-02T20:00Z", [5]);
    const has = async (from, to, zone) => (await wordsOf(lesson, { from, to, zone })).length > 0;
    expect(await has("2026-03-03", "2026-03-03", "Pacific/Auckland")).toBe(true);
    expect(await has(undefined, "2026-03-02", "Pacific/Auckland")).toBe(false);
    expect(await has("2026-03-02", "2026-03-02", "America/Los_Angeles")).toBe(true);
    expect(await has("2026-03-03", undefined, "America/Los_Angeles")).toBe(false);
  });
});

describe("the hardest words", () => {
  it("make one set however often it is asked for, and keep their history", async () => {
    const lesson = await paperGame();
    const ids = toReteach(await wordsOf(lesson)).map(({ id }) => id);
    const [set, ...others] = await setsOfWords(lesson.teacher, ids, NAMED);
    expect(others).toEqual([]);
    expect(await setsOfWords(lesson.teacher, ids, NAMED)).toEqual([set]);
    expect((await wordsOf(lesson, { set })).map(({ id }) => id).sort()).toEqual(ids.sort());
    await expect(setsOfWords(await aTeacher(), ids, NAMED)).rejects.toMatchObject({ status: 404 });
  });

  it("keep their definitions when their set is gone, and make a set for each pair of languages", async () => {
    const hund = { term: "Hund", translation: "dog", definition: "bellt", emoji: "🐕" };
    const lesson = await aLesson({ words: [hund, "Katze"] });
    const french = await aSet(lesson.teacher, ["pain=bread"], { language: "fr" });
    await playedAt(lesson, "2026-03-02T09:00Z", [30, 20]);
    await playedAt(lesson, "2026-03-03T09:00Z", [1], { setIds: [french.id] });
    await deleteSet(lesson.teacher, lesson.set.id);
    const ids = (await wordsOf(lesson)).map(({ id }) => id);
    const sets = await Promise.all(
      (await setsOfWords(lesson.teacher, ids, NAMED)).map((id) => getSet(lesson.teacher, id)),
    );
    expect(sets.map(({ language, entries }) => [language, entries.length])).toEqual([
      ["de", 2],
      ["fr", 1],
    ]);
    expect(sets[0].entries).toContainEqual(expect.objectContaining(hund));
    expect(await db().word.count({ where: { workspaceId: lesson.teacher.workspaceId } })).toBe(3);
  });

  it("start a game like the last one, or none where the class cannot play it", async () => {
    const lesson = await paperGame();
    const { teacher, classId, ids } = lesson;
    const setIds = await setsOfWords(teacher, ids.slice(0, 2), NAMED);
    const gameId = await startAsUsual(teacher, { setIds, classId, locale: "en" });
    expect(await db().game.findUnique({ where: { id: gameId }, include: { words: true } })).toMatchObject({
      classId,
      format: "pairs",
      words: [{ wordId: ids[0] }, { wordId: ids[1] }],
    });
    const open = await startAsUsual(teacher, { setIds, locale: "en" });
    expect(await db().game.findUnique({ where: { id: open } })).toMatchObject({
      classId: null,
      settings: { usesDevices: true },
    });
    await db().student.updateMany({
      where: { classId, name: { not: "A" } },
      data: { removedAt: new Date() },
    });
    expect(await startAsUsual(teacher, { setIds, classId, locale: "en" })).toBeNull();
  });
});
