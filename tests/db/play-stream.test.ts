import { afterEach, expect, it, vi } from "vitest";
import { addStudents } from "@/lib/classes/students";
import { db } from "@/lib/db/client";
import { eraseGame } from "@/lib/privacy/erase";
import { saveStrokes } from "@/lib/games/live/strokes";
import { HOST, aGame } from "../support/games";
import { countReads, followScreen } from "../support/live";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const follow = ({ referee, table }, options = {}) => followScreen(referee, table.gameId, options);

it("sends a sign of life, the present view, and then each change", async () => {
  const { game } = await aGame();
  const { event, next } = await follow(game);
  expect(await event()).toEqual({ name: "beat", now: expect.any(Number) });
  expect(await next()).toMatchObject({
    table: { version: 0, hostId: HOST, view: { turn: { phase: "ready" } } },
  });
  await game.start().send();
  expect(await next()).toMatchObject({
    table: { version: 1, view: { turn: { word: { term: `Wort${game.slip}` } } } },
  });
  await game.claim("tablet.first", { force: true });
  expect(await next()).toMatchObject({ table: { hostId: "tablet.first" } });
});

it("sends each stroke once, and the whole drawing to a stream that opens later", async () => {
  const { game } = await aGame("hotSeat", { rules: { mode: "draw" } });
  await game.start().send();
  const { next } = await follow(game);
  expect((await next()).ink).toEqual({ turn: 0, showing: 0, from: 0, strokes: [] });
  const dot = (x: number) => ({ tool: "dot", ink: "red", points: [[x, x]] });
  const draw = (from: number, ...xs: number[]) =>
    saveStrokes(game.referee, game.table.id, {
      hostId: HOST,
      turn: 0,
      showing: 0,
      from,
      strokes: xs.map(dot),
    });
  await draw(0, 1, 2);
  expect((await next()).ink).toMatchObject({ from: 0, strokes: [dot(1), dot(2)] });
  await draw(2, 3);
  expect((await next()).ink).toMatchObject({ from: 2, strokes: [dot(3)] });
  await draw(2);
  expect((await next()).ink).toMatchObject({ from: 2, strokes: [] });
  expect((await (await follow(game)).next()).ink).toMatchObject({ from: 0, strokes: [dot(1), dot(2)] });
});

it("sends a client that takes patches only what changed, and they add up to the whole frames", async () => {
  const { game } = await aGame();
  const [plain, patching] = [await follow(game), await follow(game, { takesPatches: true })];
  await Promise.all([plain.next(), patching.next()]);
  for (const move of ["start", "guess", "pass", "undo", "finish"]) {
    await game.wait(4).do(move).send();
    const [whole, patched] = [await plain.next(), await patching.next()];
    expect(patched).toEqual({ ...whole, now: patched.now });
    expect(plain.received.at(-1)).not.toContain("patches");
    if (move === "guess")
      expect(patching.received.at(-1).length).toBeLessThan(plain.received.at(-1).length / 2);
  }
});

it("keeps only the latest frame for a reader that has stalled", async () => {
  const { game } = await aGame();
  const [stalled, reading] = [await follow(game), await follow(game)];
  for (let version = 1; version <= 40; version++) {
    await game.do("adjust", { side: 0, points: 1 }).send();
    await reading.until(({ table }) => table.version === version);
  }
  await stalled.until(({ table }) => table.version === 40);
  expect(reading.received.join().length).toBeGreaterThan(50_000);
  expect(stalled.received.join().length).toBeLessThan(40_000);
});

it.runIf(process.env.DATABASE_URL)("says at its end how long the game has stood still", async () => {
  const { game } = await aGame();
  const { next } = await follow(game, { isPolling: true });
  await next();
  expect((await next()).idleMs / 3_600_000).toBeCloseTo(24, 1);
});

it("answers a poll with one frame, and holds it while the client has that frame", async () => {
  const { game } = await aGame();
  const other = await follow(game);
  const { stamp } = await other.next();
  const first = await follow(game, { isPolling: true });
  expect([await first.next(), await first.next(), await first.next()]).toMatchObject([
    { name: "frame", stamp },
    { name: "end" },
    { name: "closed" },
  ]);
  const second = await follow(game, { isPolling: true, after: stamp });
  await game.start().send();
  expect([await second.next(), await second.next()]).toMatchObject([
    { table: { version: 1 } },
    { name: "end" },
  ]);
});

it("ends by itself within a minute, and when its game is deleted", async () => {
  const { teacher, gameId, game } = await aGame();
  const lasting = await follow(game);
  const { stamp } = await lasting.next();
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval"] });
  const { event, next } = await follow(game, { after: stamp });
  vi.advanceTimersByTime(59_000);
  vi.useRealTimers();
  expect([await event(), await event(), await next()]).toMatchObject([
    { name: "beat" },
    { name: "beat" },
    { name: "end" },
  ]);
  await eraseGame(teacher, gameId);
  expect(await lasting.next()).toMatchObject({ name: "end" });
});

it("ends streams that opened together at different times", async () => {
  const { game } = await aGame();
  await (await follow(game)).next();
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval", "Date"] });
  const openedAt = Date.now();
  const streams = await Promise.all(Array.from({ length: 30 }, () => follow(game)));
  vi.advanceTimersByTime(59_000);
  vi.useRealTimers();
  const lengths = [];
  for (const { next } of streams) {
    await next();
    lengths.push((await next()).now - openedAt);
  }
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(35_000);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(55_000);
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeGreaterThan(5000);
});

it("sends no word of a game with a printed list until it is guessed, and never the seed", async () => {
  const { game } = await aGame("threeRounds", { rules: { secrecy: "list" } });
  const { next } = await follow(game);
  const wordsIn = (frame) => {
    expect(JSON.stringify(frame)).not.toContain("seed");
    return [
      ...new Set(
        JSON.stringify(frame)
          .match(/(?<=Wort|word)\d+/g)
          ?.map(Number),
      ),
    ];
  };
  expect(wordsIn(await next())).toEqual([]);
  await game.start().send();
  const guessed = game.slip;
  const frame = await next();
  expect(frame.table.view.turn.listing).toMatchObject({ number: guessed + 1 });
  expect(wordsIn(frame)).toEqual([]);
  await game.guess().pass().timeUp().send();
  expect(wordsIn(await next())).toEqual([guessed]);
});

it("names a late arrival who joined the class after it opened", async () => {
  const { teacher, classId, game } = await aGame();
  const { next, until } = await follow(game);
  await next();
  await addStudents(teacher, classId, ["Jo"]);
  await game.claim();
  await game.do("join", { player: 9 }).send();
  const { game: facts } = await until(({ table }) => table.version === 1);
  expect(facts.names[9]).toBe("Jo");
});

it("sees another instance's commit, and reads it once however many streams are open", async () => {
  const { game } = await aGame();
  const streams = await Promise.all(Array.from({ length: 36 }, () => follow(game)));
  await Promise.all(streams.map(({ next }) => next()));
  const client = db();
  const reads = countReads();
  // Straight to the database, as another instance would write, so nothing wakes this one's watcher.
  await client.table.update({ where: { id: game.table.id }, data: { version: 7 } });
  const frames = await Promise.all(streams.map(({ next }) => next()));
  expect(frames.map(({ table }) => table.version)).toEqual(Array(36).fill(7));
  expect(reads.filter((read) => read !== "$queryRaw")).toEqual([]);
  expect(reads.length).toBeLessThan(streams.length);
});
