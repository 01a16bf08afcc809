import { describe, expect, it } from "vitest";
import { createGuest } from "@/lib/auth/guests";
import { changeStudent } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { LOCALES } from "@/lib/i18n/locales";
import { createGame } from "@/lib/games/setup/create-game";
import { playAgain } from "@/lib/games/setup/play-again";
import { createDemoGame } from "@/lib/demo/create-demo";
import { isGameOn, listGames } from "@/lib/games/store/games";
import { eraseGame } from "@/lib/privacy/erase";
import { startChoices } from "@/lib/games/setup/start-page";
import { readGameText } from "@/lib/games/store/stored-text";
import { sweep } from "@/lib/privacy/sweep";
import { recentTurns } from "@/lib/games/setup/turn-history";
import { gameReport } from "@/lib/reports/game-report";
import { deleteSet } from "@/lib/sets/manage-sets";
import { saveChanges } from "@/lib/sets/save-changes";
import { NO_CHANGES } from "@/lib/sets/editor/changes";
import { aGame, aLesson, host, numberedWords } from "../support/games";
import { aSet } from "../support/word-sets";

const listed = async (gameId: string) =>
  (await readGameText(db(), gameId)).words.map(({ word, listing }) =>
    `${listing.listName} ${listing.number} ${word.term}`.trim(),
  );

describe("a new game", () => {
  it("keeps its words and its report when their set is edited and then deleted", async () => {
    const { teacher, set, gameId, game } = await aGame("hotSeat", { words: ["Hund=dog", "Katze=cat"] });
    await game.playTurn(2).send();
    const rows = [{ id: set.entries[0]!.id, term: "Maus" }];
    await saveChanges(teacher, set.id, set.version, { ...NO_CHANGES, rows });
    expect(await listed(gameId)).toEqual(["1 Hund", "2 Katze"]);
    await deleteSet(teacher, set.id);
    await game.playTurn(2).send();
    const { words } = await gameReport(teacher, gameId);
    expect(words.map(({ term, guessed }) => `${term} ${guessed}`).sort()).toEqual(["Hund 2", "Katze 2"]);
    await expect(playAgain(teacher, gameId)).rejects.toMatchObject({ code: "games:problem.setGone" });
  });

  it("is made whole or refused in words while its set is being deleted", async () => {
    for (let round = 0; round < 5; round++) {
      const { teacher, set, create } = await aLesson();
      const [made] = await Promise.all([
        create().then(listed, ({ code }) => code),
        deleteSet(teacher, set.id),
      ]);
      if (made !== "games:problem.setGone") expect(made).toHaveLength(13);
    }
  });

  it("takes a word of two sets once, and tells apart two lists with one title", async () => {
    const { teacher, set, create } = await aLesson({ words: ["Hund=dog"] });
    const other = await aSet(teacher, ["Maus=mouse", "Hund=dog", "Igel=hedgehog"]);
    const gameId = await create("pairs", { setIds: [set.id, other.id] });
    expect(await listed(gameId)).toEqual(["Tiere 1 Hund", "Tiere (2) 1 Maus", "Tiere (2) 3 Igel"]);
  });

  it("holds only words that suit its mode, under their printed numbers", async () => {
    const { create } = await aLesson({ words: [{ term: "Mut", drawable: false }, "Hund=dog"] });
    expect(await listed(await create("hotSeat", { rules: { mode: "draw" } }))).toEqual(["2 Hund"]);
  });

  it("holds at most 1,000 words, and can take a sample of more", async () => {
    const { create } = await aLesson({ words: numberedWords(1001) });
    await expect(create()).rejects.toMatchObject({
      code: "games:problem.tooManyWords",
      values: { limit: 1000 },
    });
    expect(new Set(await listed(await create("hotSeat", { hatSize: 1000 }))).size).toBe(1000);
  });

  it("seats no absent student, who can still join late", async () => {
    const { game } = await aGame("hotSeat", { sides: ["ABC", "EF"] });
    expect(game.sides()).toEqual(["ABC", "EF"]);
    expect(await game.do("join", { player: 3 }).send()).toMatchObject([{ refusal: null }]);
    expect((await game.stored()).state.sides.flat()).toContain(3);
  });

  it("says why it cannot be made, and stores nothing", async () => {
    const students = "ABCDEFGHIJKLMNOPQRS";
    const { teacher, idOf, create } = await aLesson({ words: [{ term: "Mut", drawable: false }], students });
    const [empty, stranger] = [await aSet(teacher, []), await aLesson()];
    await changeStudent(teacher, idOf("S"), { isRemoved: true });
    const cases = [
      ["noSets", "hotSeat", { setIds: [] }],
      ["noWords", "hotSeat", { setIds: [empty.id] }],
      ["noSuitableWords", "hotSeat", { rules: { mode: "draw" } }],
      ["setGone", "hotSeat", { setIds: [stranger.set.id] }],
      ["classGone", "hotSeat", { classId: stranger.classId }],
      ["classChanged", "hotSeat", { sides: ["AB", "CS"] }],
      ["classChanged", "hotSeat", { sides: ["AB", "BC"] }],
      ["tooFewSides", "hotSeat", { sides: ["ABC"] }],
      ["tooManyTeams", "hotSeat", { sides: students.match(/../g) }],
      ["sideTooSmall", "hotSeat", { sides: ["AB", "C"] }],
      ["sideTooLarge", "pairs", { sides: ["ABCD"] }],
      [
        "tooManyTurns",
        "personal",
        { sides: [..."ABCDEFGHIJKLMNOPQR"], rules: { ending: { kind: "circles", circles: 30 } } },
      ],
    ];
    for (const [code, format, options] of cases) {
      await expect(create(format, options)).rejects.toMatchObject({ code: `games:problem.${code}` });
    }
    expect((await listGames(teacher)).games).toEqual([]);
  });
});

describe("turn order across games", () => {
  const turnsByLetter = async ({ teacher, classId, ids }) => {
    const turns = await recentTurns(teacher, [classId]);
    return ids.map((id) => turns.get(id) ?? 0).join("");
  };

  it("starts the next game with those who have not had a turn", async () => {
    const lesson = await aGame();
    await lesson.game.playTurn(2).playTurn().playTurn().do("finish").send();
    expect(await turnsByLetter(lesson)).toBe("110100000");
    const again = await host(lesson.teacher, (await playAgain(lesson.teacher, lesson.gameId)).id);
    expect(again.sides()).toEqual(["CAB", "EFD"]);
    expect(again.lineup()).toBe("AB>C");
    const { classes, last } = await startChoices(lesson.teacher);
    expect(classes[0]!.students[0]).toEqual({
      id: lesson.ids[0],
      name: "A",
      recentTurns: 1,
      level: 1,
      language: null,
    });
    expect(last!.rules.format).toBe("hotSeat");
  });

  it.each([false, true])("counts a seat in Race once (warm-up: %s)", async (hasWarmUp) => {
    const lesson = await aGame("race", { rules: { hasWarmUp } });
    for (let turn = 0; turn < 3 + Number(hasWarmUp); turn++) lesson.game.playTurn();
    await lesson.game.send();
    expect(await turnsByLetter(lesson)).toBe("100100000");
  });

  it("counts the explainer where one student explains, and forgets old games", async () => {
    const lesson = await aGame("threeRounds");
    await lesson.game.playTurn(3).send();
    expect(await turnsByLetter(lesson)).toBe("100000000");
    await db().attempt.updateMany({ where: { gameId: lesson.gameId }, data: { playedAt: new Date(0) } });
    expect(await turnsByLetter(lesson)).toBe("000000000");
  });

  it("lets the teacher choose who is first", async () => {
    const { teacher, idOf, create } = await aLesson();
    const game = await host(teacher, await create("hotSeat", { firstStudentId: idOf("F") }));
    expect(game.lineup()).toBe("DE>F");
  });

  it("plays again with late arrivals, without leavers, and without a bell that has rung", async () => {
    const ending = { kind: "time", minutes: 10, bellAt: Date.now() - 1 };
    const { teacher, gameId, game } = await aGame("hotSeat", { rules: { ending } });
    await game.do("leave", { player: 0 }).do("join", { player: 6 }).send();
    const again = await host(teacher, (await playAgain(teacher, gameId)).id);
    expect(again.sides()).toEqual(["BCG", "DEF"]);
    expect(again.state.rules.ending).toEqual({ ...ending, bellAt: null });
  });

  it.each([
    ["pairs", ["AB", "CDE"]],
    ["hotSeat", ["ABE", "CD"]],
  ])("plays %s again though a student's partner has left the class", async (format, sides) => {
    const { teacher, gameId, idOf } = await aGame(format, { sides: ["AB", "CD", "EF"] });
    await changeStudent(teacher, idOf("F"), { isRemoved: true });
    const again = await host(teacher, (await playAgain(teacher, gameId)).id);
    expect(again.sides().map((side) => [...side].sort().join(""))).toEqual(sides);
  });
});

it("lists a game as prepared, playing and finished, until it is deleted", async () => {
  const { teacher, settings } = await aLesson();
  const { id } = await createGame(teacher, settings("pairs"));
  const status = async () => (await listGames(teacher)).games.map((it) => it.status).join();
  expect([await status(), await isGameOn(teacher)]).toEqual(["prepared", false]);
  const game = await host(teacher, id, { at: Date.now() });
  await game.start().send();
  expect([await status(), await isGameOn(teacher)]).toEqual(["playing", true]);
  await game.do("finish").send();
  expect(await status()).toBe("finished");
  await eraseGame(teacher, id);
  expect(await status()).toBe("");
});

describe("the demo", () => {
  it.each(LOCALES)("is Hot seat with translated words, ready to start (%s)", async (locale) => {
    const guest = await createGuest();
    const { id } = await createDemoGame(guest, locale, "Demo");
    const view = (await host(guest, id)).view();
    expect(view).toMatchObject({ format: "hotSeat", preview: null, turn: { phase: "ready" } });
    expect((await readGameText(db(), id)).words.every(({ word }) => word.translation)).toBe(true);
  });

  it("is erased with its guest on expiry, and no sooner", async () => {
    const [old, fresh] = [await createGuest(), await createGuest()];
    for (const guest of [old, fresh]) {
      const game = await host(guest, (await createDemoGame(guest, "en", "Demo")).id);
      await game.playTurn(2).send();
    }
    await db().teacher.update({ where: { id: old.id }, data: { expiresAt: new Date(Date.now() - 1) } });
    await sweep();
    expect(await db().teacher.count({ where: { id: old.id } })).toBe(0);
    expect(await db().word.count({ where: { workspaceId: old.workspaceId } })).toBe(0);
    expect((await listGames(fresh)).games[0]).toMatchObject({ status: "playing" });
  });
});
