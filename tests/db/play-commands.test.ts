import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addStudents } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { FORMATS } from "@/lib/engine/rules";
import { eraseGame } from "@/lib/privacy/erase";
import { batchSchema } from "@/lib/games/live/command-schemas";
import { saveStrokes } from "@/lib/games/live/strokes";
import { HOST, aGame, aLesson, asStored, host, numberedWords } from "../support/games";
import { commandFor, randomMoves, randomSetup } from "../support/random-games";
import { game as scenario } from "../support/scenario";

const SUPERSEDED = { code: "games:problem.superseded", status: 409 };
const point = (id: string, at = 0) => ({ id, at, command: { type: "adjust", side: 0, points: 1 } });
const timelineOf = async (game) => (await game.claim()).granted.timeline;

describe("a command", () => {
  it("gets its first answer when it is repeated: in one batch, in the next, and after a takeover", async () => {
    const { game } = await aGame();
    const refused = { id: "b", at: 0, command: { type: "pause", turn: 0 } };
    const { answers } = await game.post([point("a"), point("a"), refused]);
    expect(answers).toMatchObject([{ version: 1, refusal: null }, answers[0], { refusal: "notNow" }]);
    await game.post([{ id: "c", at: 0, command: { type: "start", turn: 0 } }]);
    const again = [point("a", Date.now()), point("a"), refused];
    expect((await game.post(again)).answers).toEqual(answers);
    await game.claim("tablet.first", { force: true });
    expect((await game.post(again)).answers).toEqual(answers);
    expect(await game.stored()).toMatchObject({ version: 2, state: { adjustments: [{ points: 1 }] } });
  });

  it("leaves nothing behind when a write fails, and can be sent again", async () => {
    const { game, gameId } = await aGame();
    const batch = game.playTurn(2).unsent;
    // The state and the log are written before the attempts, which then find no words.
    const words = await db().gameWord.findMany({ where: { gameId } });
    await db().gameWord.deleteMany({ where: { gameId } });
    await expect(game.post(batch)).rejects.toThrow(RangeError);
    expect(await game.stored()).toMatchObject({ version: 0, state: game.table.state, playedAt: null });
    expect(await db().command.count({ where: { tableId: game.table.id } })).toBe(0);
    await db().gameWord.createMany({ data: words });
    await game.post(batch);
    expect(await game.storedAttempts()).toEqual(game.attempts());
  });

  it("is applied once and in turn when batches arrive together", async () => {
    const { game } = await aGame();
    const batches = Array.from({ length: 24 }, (_, i) => [point(`own${i}`), point(`shared${i % 3}`)]);
    const answers = (await Promise.all(batches.map((it) => game.post(it)))).flatMap((it) => it.answers);
    expect(new Set(answers.map(({ id, version }) => `${id} ${version}`)).size).toBe(27);
    expect(new Set(answers.map(({ version }) => version)).size).toBe(27);
    expect((await game.stored()).state.adjustments).toHaveLength(27);
  });

  it("is saved or told that the game is gone when it meets the game's deletion", async () => {
    for (let round = 0; round < 8; round++) {
      const { teacher, gameId, game } = await aGame();
      const sending = game
        .playTurn(2)
        .send()
        .then(
          () => "saved",
          ({ code }) => code,
        );
      for (let query = 0; query < round; query++) await db().$queryRaw`SELECT 1`;
      await eraseGame(teacher, gameId);
      expect(["saved", "problems:notFound"]).toContain(await sending);
    }
  });

  it("happens between the command before it and now, whatever its stamp", async () => {
    const { game } = await aGame();
    const [start, sentAt] = [game.now, Date.now()];
    const stamps = [-5, start + 9000, start + 10, Number.MAX_SAFE_INTEGER];
    const { answers, now } = await game.post(stamps.map((at, i) => point(`p${i}`, at)));
    expect(answers.slice(0, 3).map(({ at }) => at - start)).toEqual([0, 9000, 9000]);
    expect(answers[3]!.at).toBeGreaterThanOrEqual(sentAt);
    expect(answers[3]!.at).toBeLessThanOrEqual(now);
  });

  it("keeps the time that a game finished through a later correction", async () => {
    const { game } = await aGame();
    await game.playTurn(1).do("finish").send();
    const finishedAt = new Date(game.now);
    await game.wait(60).do("correct", { turn: 0, showing: 0, outcome: "fouled" }).send();
    expect(await game.stored()).toMatchObject({ finishedAt });
    await game.do("playOn").send();
    expect(await game.stored()).toMatchObject({ finishedAt: null });
  });

  it("is refused for a game that a newer version saved", async () => {
    const { game } = await aGame();
    await db().table.update({ where: { id: game.table.id }, data: { state: { stateFormat: 99 } } });
    await expect(game.post([point("a")])).rejects.toMatchObject({ code: "games:problem.newerFormat" });
  });
});

describe("attempts", () => {
  it("are written when the turn closes, and follow a correction and an undo", async () => {
    const { game } = await aGame();
    const outcomes = async () => {
      await game.send();
      return (await game.storedAttempts()).map(({ outcome }) => outcome);
    };
    game.start().guess().pass();
    expect(await outcomes()).toEqual([]);
    game.wait(5).do("endTurn").next();
    expect(await outcomes()).toEqual(["guessed", "passed", "timedOut"]);
    game.do("correct", { turn: 0, showing: 1, outcome: "guessed" });
    expect(await outcomes()).toEqual(["guessed", "guessed", "timedOut"]);
    game.do("undo");
    expect(await outcomes()).toEqual(["guessed", "passed", "timedOut"]);
    game.do("undo").do("undo");
    expect(await outcomes()).toEqual([]);
  });

  it("are written for the largest class, past the number of values that one query takes", async () => {
    const students = String.fromCharCode(...Array.from({ length: 200 }, (_, i) => 65 + i));
    const { teacher, classId, create } = await aLesson({ words: numberedWords(50), students: "AB" });
    await addStudents(teacher, classId, Array(198).fill("Ana"));
    const state = scenario("hotSeat", { sides: [students.slice(2), "AB"], words: 50 }).state;
    const game = await host(teacher, await create("personal", { sides: ["A", "B"] }), state);
    await game.playTurn(50).send();
    expect(await db().attemptPlayer.count({ where: { attempt: { tableId: game.table.id } } })).toBe(198 * 50);
  });

  it.each(FORMATS)(
    "are the engine's own after random games of %s, sent in random batches",
    async (format) => {
      const { teacher, create } = await aLesson();
      const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 5, maxLength: 9 });
      let compared = 0;
      const property = fc.asyncProperty(
        randomSetup(format),
        randomMoves,
        sizes,
        async (setup, moves, sizes) => {
          const game = await host(teacher, await create(), asStored(scenario(format, setup).state));
          // Only the server brings in private answers.
          const hostsMoves = moves.filter(({ type }) => type !== "collect");
          const refusals = hostsMoves.map(
            (move) => game.attempt(...commandFor(game.wait(move.seconds), move)) ?? null,
          );
          const accepted = game.unsent.filter((_, i) => !refusals[i]);
          expect(batchSchema.safeParse({ hostId: HOST, commands: accepted }).error).toBeUndefined();
          const answers = [];
          for (const size of [...sizes, Infinity]) answers.push(...(await game.send(size)));
          expect(answers.map(({ refusal }) => refusal)).toEqual(refusals);
          expect(await timelineOf(game)).toEqual(asStored(game.timeline));
          expect(await game.storedAttempts()).toEqual(game.attempts());
          compared += game.attempts().length;
        },
      );
      await fc.assert(property, { seed: 7, numRuns: 6, endOnFailure: true });
      expect(compared).toBeGreaterThan(10);
    },
  );
});

describe("undo", () => {
  const give = (game, count: number) => {
    for (let i = 0; i < count; i++) game.do("adjust", { side: 0, points: 1 });
    return game;
  };

  it("reaches back 30 commands across batches, and no more are kept", async () => {
    const { game } = await aGame();
    await give(game, 20).send();
    await give(game, 20).send();
    const rows = await db().command.findMany({ where: { tableId: game.table.id } });
    expect(rows.filter(({ snapshot }) => snapshot)).toHaveLength(30);
    for (let i = 0; i < 31; i++) game.attempt("undo");
    await game.send(1);
    expect((await game.send()).map(({ refusal }) => refusal)).toEqual([
      ...Array(29).fill(null),
      "nothingToUndo",
    ]);
    expect((await game.stored()).state.adjustments).toHaveLength(10);
  });

  it("keeps no state from before a gap, after a long batch that ends in an undo", async () => {
    const { game } = await aGame();
    await give(game, 10).send();
    await give(game, 35).do("undo").send();
    expect(await timelineOf(game)).toEqual(asStored(game.timeline));
  });
});

describe("the host", () => {
  it("is followed by the next page of its browser, and by another browser only by force", async () => {
    const { game } = await aGame();
    expect((await game.claim("laptop.second")).granted).toMatchObject({ timeline: { version: 0 } });
    await expect(game.post([point("a")])).rejects.toMatchObject(SUPERSEDED);
    await game.post([point("a")], "laptop.second");
    expect((await game.claim("tablet.first")).granted).toBeNull();
    expect((await game.claim("tablet.first", { force: true })).granted).toMatchObject({
      timeline: { version: 1 },
    });
    await expect(game.post([point("a"), point("b")], "laptop.second")).rejects.toMatchObject(SUPERSEDED);
    expect(await game.claim("laptop.second", { queued: ["a", "b"] })).toMatchObject({
      granted: null,
      answers: [{ id: "a", version: 1 }],
    });
  });

  it("is one browser when several ask at once", async () => {
    const { game } = await aGame();
    await db().table.update({ where: { id: game.table.id }, data: { hostId: null } });
    const claims = await Promise.all([..."abcde"].map((browser) => game.claim(`${browser}.first`)));
    expect(claims.filter(({ granted }) => granted)).toHaveLength(1);
  });

  it("can add a student who joined the class since, and no one else", async () => {
    const { teacher, classId, game } = await aGame();
    const join = async (id: string) =>
      (await game.post([{ id, at: 0, command: { type: "join", player: 9 } }])).answers[0]!.refusal;
    expect(await join("early")).toBe("notPlaying");
    await addStudents(teacher, classId, ["Jo"]);
    await game.claim();
    expect((await game.claim()).granted!.cast.names).toEqual([..."ABCDEFGHI", "Jo"]);
    expect(await join("late")).toBeNull();
  });
});

it("keeps the drawings of the current turn, from the host alone, until the game ends", async () => {
  const { game } = await aGame();
  const line = (x: number) => ({ tool: "pen", ink: "red", points: [[x, 0]] });
  const draw = (from: number, xs: number[], more = {}) =>
    saveStrokes(game.referee, game.table.id, {
      hostId: HOST,
      turn: 0,
      showing: 0,
      from,
      strokes: xs.map(line),
      ...more,
    });
  const drawn = (turn = 0) =>
    db()
      .stroke.findMany({ where: { tableId: game.table.id, turn, showing: 0 }, orderBy: { index: "asc" } })
      .then((rows) => rows.map(({ shape }) => shape));
  await draw(0, [1, 2, 3]);
  await draw(1, [4]);
  await draw(1, [4]);
  await draw(0, [5], { showing: 1 });
  await draw(500, [6]);
  await expect(draw(0, [], { hostId: "tablet.first" })).rejects.toMatchObject(SUPERSEDED);
  expect(await drawn()).toEqual([line(1), line(4)]);
  await draw(0, [7], { turn: 1 });
  expect([await drawn(), await drawn(1)]).toEqual([[], [line(7)]]);
  await game.do("finish").send();
  await draw(1, [8], { turn: 1 });
  expect(await drawn(1)).toEqual([]);
});
