import { describe, expect, it } from "vitest";
import { createGuest } from "@/lib/auth/guests";
import { createClass, listClasses } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { createDemoGame } from "@/lib/demo/create-demo";
import { keepDemo } from "@/lib/demo/keep-demo";
import { runRoomAction } from "@/lib/games/live/room-actions";
import { joinChoices } from "@/lib/games/seats/join-page";
import { takeSeat } from "@/lib/games/seats/seats";
import { createGame } from "@/lib/games/setup/create-game";
import { playAgain } from "@/lib/games/setup/play-again";
import { playNow } from "@/lib/games/setup/play-now";
import { startChoices } from "@/lib/games/setup/start-page";
import { listGames } from "@/lib/games/store/games";
import { eraseAccount } from "@/lib/privacy/erase";
import { listAttempts } from "@/lib/reports/attempt-list";
import { gameReport } from "@/lib/reports/game-report";
import { createSet, getSet, listSets } from "@/lib/sets/sets";
import { shareSet, stopSharing } from "@/lib/sets/sharing";
import { columnsHolding } from "../support/full-account";
import { aLesson, host } from "../support/games";
import { aTeacher } from "../support/teachers";

const GERMAN = { title: "", topic: "", language: "de", translationLanguage: "en" };
const bare = (...terms: string[]) => terms.map((term) => ({ term, translation: "" }));
const pasted = (entries = bare("der Hund", "die Katze", "das Pferd"), more = {}) => ({
  kind: "list",
  list: { ...GERMAN, entries, ...more },
});
const play = async (teacher, source, more = {}) =>
  (await playNow(teacher, { source, teams: 2, ...more }, "en")).id;
const wordsOf = (gameId) => db().gameWord.findMany({ where: { gameId }, orderBy: { slip: "asc" } });
const sidesOf = async (gameId) => (await db().table.findFirstOrThrow({ where: { gameId } })).state.sides;

describe("Play now", () => {
  it("names a pasted list, gives it help, and seats teams with no lobby", async () => {
    const teacher = await aTeacher();
    const gameId = await play(teacher, pasted(), { teams: 3 });
    const [set] = await listSets(teacher);
    expect(set.title).toBe("Animals");
    expect((await getSet(teacher, set.id)).entries).toMatchObject([
      { term: "der Hund", translation: expect.stringContaining("dog"), emoji: expect.stringMatching(/./) },
      { translation: expect.stringContaining("cat") },
      { translation: expect.stringContaining("horse") },
    ]);
    expect((await sidesOf(gameId)).map(({ length }) => length)).toEqual([10, 10, 8]);
    const { state } = await db().table.findFirstOrThrow({ where: { gameId } });
    expect(state.rules).toMatchObject({ format: "partners", isUnnamed: true });
  });

  it("keeps a list's own title, and has one for words that share no topic", async () => {
    const teacher = await aTeacher();
    await play(teacher, pasted(bare("Xa", "Xb")));
    await play(teacher, pasted(undefined, { title: "Unit 3" }));
    expect((await listSets(teacher)).map(({ title }) => title)).toEqual(["Unit 3", "Word list"]);
  });

  it("helps a set's bare words in the game alone, and overwrites nothing", async () => {
    const teacher = await aTeacher();
    const entries = [
      { term: "der Hund", translation: "dog", definition: "Bello" },
      { term: "die Katze", translation: "cat", clues: ["Sie heißt Mimi."] },
      { term: "das Pferd", translation: "" },
    ];
    const { id } = await createSet(teacher, { ...GERMAN, title: "Tiere", entries });
    const before = await getSet(teacher, id);
    const gameId = await play(teacher, { kind: "set", id });
    const [dog, cat, horse] = await wordsOf(gameId);
    expect(dog).toMatchObject({ translation: "dog", definition: "Bello", emoji: expect.stringMatching(/./) });
    expect(dog.clues.length).toBeGreaterThan(1);
    expect(cat).toMatchObject({ clues: ["Sie heißt Mimi."], emoji: "", related: [] });
    expect(horse).toMatchObject({ translation: expect.stringContaining("horse"), translationLanguage: "en" });
    expect(await getSet(teacher, id)).toEqual(before);
  });

  it("makes one set of a list, a topic or a link that is played twice", async () => {
    const { teacher: owner, set } = await aLesson();
    const { token } = await shareSet(owner, set.id);
    const teacher = await aTeacher();
    const topic = { kind: "topic", topic: "food", language: "fr", translationLanguage: "en" };
    for (const source of [pasted(), topic, { kind: "shared", token }]) {
      await play(teacher, source);
      await play(teacher, source);
    }
    expect(await listSets(teacher)).toHaveLength(3);
    await play(teacher, pasted(bare("der Hund", "die Katze")));
    await play(teacher, pasted([{ term: "der Hund", translation: "hound" }, ...bare("die Katze")]));
    expect(await listSets(teacher)).toHaveLength(5);

    await stopSharing(owner, set.id);
    await expect(play(teacher, { kind: "shared", token })).rejects.toMatchObject({ status: 404 });
    await expect(play(teacher, { kind: "set", id: set.id })).rejects.toMatchObject({ status: 404 });
    await expect(play(teacher, pasted([]))).rejects.toMatchObject({ code: "games:problem.noWords" });
  });

  it("is played again with the pairs that the teacher counted", async () => {
    const teacher = await aTeacher();
    const gameId = await play(teacher, pasted());
    const game = await host(teacher, gameId);
    await game.post([{ id: "count", at: Date.now(), command: { type: "countPairs", side: 1, pairs: 9 } }]);
    const next = await playAgain(teacher, gameId);
    const { state } = await db().table.findFirstOrThrow({ where: { gameId: next.id } });
    expect(state.pairCounts).toEqual({ 0: 7, 1: 9 });
  });

  it("leaves the start page with the teacher's own last settings", async () => {
    const { teacher, set, create, classId } = await aLesson();
    await create("hotSeat");
    await play(teacher, { kind: "set", id: set.id });
    expect((await startChoices(teacher)).last).toMatchObject({ classId, rules: { format: "hotSeat" } });
  });
});

async function anUnnamedGame(format = "hotSeat") {
  const { teacher, settings } = await aLesson();
  const { id } = await createGame(teacher, settings(format, { classId: null, sides: [], standIns: [3, 3] }));
  return { teacher, id, referee: { teacher, hostTokens: [] } };
}

describe("a game with no names", () => {
  it("has a report of words, and no student in it or in its export", async () => {
    const { teacher, id } = await anUnnamedGame();
    await (await host(teacher, id)).playTurn(2).playTurn(1).send();
    const report = await gameReport(teacher, id);
    expect(report.words.flatMap(({ tries }) => tries).filter((it) => it.outcome === "guessed")).toHaveLength(
      3,
    );
    expect(report.students).toEqual([]);
    const { value: rows } = await listAttempts(teacher, { game: id }).next();
    expect(new Set(rows.flatMap((it) => [it.explainers, it.guessers, it.scorers]))).toEqual(new Set([null]));
  });

  it("takes a shared device but no name, and is played again with the same teams", async () => {
    const { teacher, id, referee } = await anUnnamedGame();
    const device = { key: "tablet" };
    const refused = { code: "play:problem.unnamed" };
    await runRoomAction(referee, id, { type: "open" });
    expect(await joinChoices(null, null, id)).toMatchObject({ isUnnamed: true, players: [] });
    await expect(takeSeat(device, id, { kind: "name", name: "Ana" })).rejects.toMatchObject(refused);
    await expect(takeSeat(device, id, { kind: "player", player: 0 })).rejects.toMatchObject(refused);
    await expect(runRoomAction(referee, id, { type: "addNames", names: ["Bo"] })).rejects.toMatchObject(
      refused,
    );
    await expect(runRoomAction(referee, id, { type: "removeName", player: 0 })).rejects.toMatchObject(
      refused,
    );
    await takeSeat(device, id, { kind: "table", number: 0 });

    await runRoomAction(referee, id, { type: "all", command: "finish" });
    const next = await playAgain(teacher, id);
    expect(await sidesOf(next.id)).toEqual(await sidesOf(id));
    expect(await db().participant.count({ where: { gameId: next.id } })).toBe(6);
    expect(await db().seat.count({ where: { gameId: next.id } })).toBe(1);
  });

  it("is refused in a format that calls students by name", async () => {
    await expect(anUnnamedGame("personal")).rejects.toMatchObject({ code: "games:problem.needsNames" });
  });
});

it("a guest who signs in keeps what Play now made, with one history for each word, and nothing else", async () => {
  const account = await aTeacher();
  await play(account, pasted(bare("der Hund", "die Kuh"), { title: "Mine" }));
  const guest = await createGuest();
  await (await createDemoGame(guest, "en", "Demo class")).addPast();
  await createClass(guest, { name: "Someone else’s", students: ["Ana"] });
  const gameId = await play(guest, pasted());
  const table = await db().table.findFirstOrThrow({ where: { gameId } });
  const [{ wordId }] = await wordsOf(gameId);
  const place = { gameId, tableId: table.id, wordId, turn: 0, showing: 0, side: 0, playedAt: new Date() };
  const result = {
    format: "race",
    mode: "explain",
    outcome: "guessed",
    ms: 1,
    support: "help",
    revealed: false,
  };
  await db().attempt.create({ data: { ...place, ...result } });

  await keepDemo(guest, account.id);
  expect((await listSets(account)).map(({ title }) => title).sort()).toEqual(["Animals", "Mine"]);
  expect((await listGames(account)).games).toHaveLength(2);
  expect(await listClasses(account)).toEqual([]);
  expect(await db().word.count({ where: { workspaceId: account.workspaceId } })).toBe(4);
  expect((await gameReport(account, gameId)).words).toMatchObject([{ term: "der Hund" }]);
  await eraseAccount(account);
  expect(await columnsHolding([guest.id, account.id])).toEqual([]);
});
