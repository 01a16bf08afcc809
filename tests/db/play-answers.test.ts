import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { db } from "@/lib/db/client";
import { outsideTransaction, sharingTransaction } from "@/lib/db/shared-transaction";
import { scores } from "@/lib/engine/scores";
import { closedTurns } from "@/lib/engine/state";
import { claimHost } from "@/lib/games/live/claim-host";
import { readVerdict, takeAnswer } from "@/lib/games/live/take-answer";
import { readState } from "@/lib/games/store/stored-state";
import { aGuessingGame } from "../support/guessing";
import { followScreen, followSeat } from "../support/live";
import { aDevice } from "../support/rooms";

const ANIMALS = ["der Hund=dog", "die Katze=cat", "das Pferd=horse", "der Vogel=bird", "die Maus=mouse"];
const slipsIn = ({ received }) => [...new Set(received.join().match(/(?<=Wort|word)\d+/g))].map(Number);

describe("an answer", () => {
  it("gets a verdict of its own, which survives a reload, and keeps nothing that was typed", async () => {
    const game = await aGuessingGame({ words: ANIMALS });
    const word = await game.begin();
    const other = await db().gameWord.findFirstOrThrow({
      where: { gameId: game.gameId, slip: { not: word.slip } },
    });
    const wrong = await game.answer("B", word, other.term);
    expect(wrong.verdict).toMatchObject({
      result: "wrong",
      word: null,
      points: 0,
      triesLeft: 9,
      practice: [],
    });
    const almost = await game.answer(
      "B",
      word,
      word.term.replace(/^\w+/, word.term.startsWith("der") ? "das" : "der"),
    );
    expect(almost.verdict).toMatchObject({ result: "almost", word: null });
    await game.answer("C", word, "rudeword");
    const { verdict } = await game.answer("B", word, word.term);
    expect(verdict).toMatchObject({ result: "right", word: { term: word.term }, triesLeft: 0 });
    expect(verdict.practice).toMatchObject([{ term: word.term, translation: "" }]);
    expect(await readVerdict(game.phones.B, word.tableId, word)).toEqual(verdict);
    expect(await readVerdict(game.phones.D, word.tableId, word)).toMatchObject({ result: null, word: null });

    await game.tap(null, "endTurn");
    expect(scores(readState(await game.table()))).toEqual([34, verdict.points, 0, 0]);
    expect(await game.attempts()).toMatchObject([{ asked: 3, gotIt: 1, outcome: "missed" }]);
    const rows = await game.rows();
    expect(rows.flatMap(({ mistakenSlip }) => mistakenSlip ?? [])).toEqual([other.slip]);
    expect(JSON.stringify([rows, await game.table(), await db().command.findMany()])).not.toContain(
      "rudeword",
    );
  });

  it("counts once when it is sent twice, at once or after the word has closed", async () => {
    const game = await aGuessingGame();
    const word = await game.begin();
    const [first, second] = await Promise.all([1, 2].map(() => game.answer("B", word, word.term, "same")));
    expect(second).toEqual(first);
    expect((await game.answer("B", word, word.term)).refusal).toBe("alreadyMarked");
    await game.tap(null, "endTurn");
    expect(await game.answer("B", word, word.term, "same")).toMatchObject({
      refusal: null,
      verdict: { points: first.verdict.points },
    });
    expect(await game.answer("C", word, word.term)).toMatchObject({
      refusal: "wordOver",
      verdict: { word: null },
    });
    await game.tap(null, "next");
    const next = await game.begin();
    expect((await game.answer("C", word, next.term)).refusal).toBe("wordOver");
    await game.answer("C", next, "no", "reused");
    await game.tap(null, "pass");
    expect((await game.answer("C", await game.word(), "no", "reused")).refusal).toBe("alreadyMarked");
    expect(await game.rows()).toHaveLength(2);
  });

  it("shares one statement with those that come with it, and still gets its own verdict", async () => {
    const game = await aGuessingGame({ letters: "ABCDEFG" });
    const word = await game.begin();
    const { version } = await game.table();
    await (await followScreen(game.referee, game.gameId)).until((it) => it.table.version === version);
    await game.answer("B", word, "no");
    const replies = await Promise.all(
      [..."BCDEF"].map((letter, index) =>
        game.answer(letter, word, index % 2 ? "no" : word.term, "together"),
      ),
    );
    expect(replies.map(({ verdict }) => [verdict.result, verdict.triesLeft])).toEqual([
      ["right", 0],
      ["wrong", 9],
      ["right", 0],
      ["wrong", 9],
      ["right", 0],
    ]);
    const written = await db().$queryRaw`
      SELECT count(DISTINCT xmin::text)::int AS commits, sum(number)::int AS retries FROM "PrivateAnswer"
      WHERE "tableId" = ${word.tableId} AND id = 'together'`;
    expect(written).toEqual([{ commits: 1, retries: 1 }]);
  });

  it("is one of at most ten, however fast they come", async () => {
    const game = await aGuessingGame();
    const word = await game.begin();
    const replies = await Promise.all(Array.from({ length: 13 }, () => game.answer("B", word, "no")));
    expect(replies.filter(({ refusal }) => refusal === null)).toHaveLength(10);
    expect((await game.answer("B", word, word.term)).verdict).toMatchObject({ triesLeft: 0, word: null });
    expect((await game.rows()).map(({ number }) => number)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it("is refused from the explainer, a stranger, in the countdown, after the clock, and as a choice never offered", async () => {
    const game = await aGuessingGame();
    await game.tap(null, "start");
    const word = await game.word();
    expect((await game.answer("B", word, word.term)).refusal).toBe("notStarted");
    await game.wait(4);
    expect((await game.answer("A", word, word.term)).refusal).toBe("notYours");
    expect((await game.answer("B", word, 0)).refusal).toBe("notNow");
    await expect(takeAnswer(aDevice(), word.tableId, { ...word, id: "a", text: "x" })).rejects.toMatchObject({
      status: 404,
    });
    await game.wait(60);
    expect((await game.answer("B", word, word.term)).refusal).toBe("wordOver");
    expect(await game.rows()).toEqual([]);
  });

  it("is a single choice for a student who has help", async () => {
    const game = await aGuessingGame();
    await db().participant.updateMany({
      where: { gameId: game.gameId, player: 1 },
      data: { support: "help", hasOwnSupport: true },
    });
    const word = await game.begin();
    const questionOf = async (letter) =>
      (await (await followSeat(game.phones[letter], game.gameId)).until((it) => it.guessing?.question))
        .guessing.question;
    expect((await questionOf("C")).kind).toBe("typed");
    const { choices } = await questionOf("B");
    const wrong = choices.findIndex((term) => term !== word.term);
    expect((await game.answer("B", word, wrong)).verdict).toMatchObject({
      result: "wrong",
      choice: wrong,
      triesLeft: 0,
      word: null,
    });
    expect((await game.answer("B", word, choices.indexOf(word.term))).refusal).toBe("alreadyMarked");
    expect(await game.rows()).toMatchObject([
      { kind: "word", mistakenSlip: Number(choices[wrong].slice(4)) },
    ]);
  });
});

describe("a word's answers", () => {
  const overdue = (type) => async (game) => {
    await game.wait(60);
    await game.tap(null, type);
  };
  it.each([
    ["timeUp", overdue("timeUp")],
    ["next on an overdue turn", overdue("next")],
    ["the explainer's endTurn", (game) => game.tap(game.phones.A, "endTurn")],
    ["finish", (game) => game.tap(null, "finish")],
    ["ending the room", (game) => game.act({ type: "all", command: "finish" })],
    [
      "endTurn after the student was moved out",
      async (game) => {
        await game.act({ type: "move", player: 1, table: null });
        await game.tap(null, "endTurn");
      },
    ],
  ])("are brought in by %s", async (_, close) => {
    const game = await aGuessingGame();
    const word = await game.begin();
    await game.answer("B", word, word.term);
    await close(game);
    const [played] = closedTurns(readState(await game.table()));
    expect(played.showings).toMatchObject([{ asked: 3, outcome: "missed", guesses: [{ players: [1] }] }]);
  });

  it("stand after an undo, and later ones join them", async () => {
    const game = await aGuessingGame();
    const word = await game.begin();
    await game.answer("B", word, word.term);
    await game.tap(null, "endTurn");
    expect(await game.tap(null, "undo", 0, { version: (await game.table()).version })).toBeNull();
    await game.tap(null, "resume");
    await game.answer("C", word, word.term);
    await game.tap(null, "endTurn");
    expect(await game.attempts()).toMatchObject([{ asked: 3, gotIt: 2, outcome: "guessed" }]);
  });

  it("go with the table to a host, once every seat is freed", async () => {
    const game = await aGuessingGame();
    const word = await game.begin();
    await game.answer("B", word, word.term);
    const seats = await db().seat.findMany({ where: { gameId: game.gameId } });
    await game.act({ type: "free", seatIds: seats.map(({ id }) => id) });
    const { granted } = await claimHost(game.referee, word.tableId, {
      hostId: "a.b",
      force: false,
      queued: [],
    });
    expect(granted.timeline.state.turn.showings[0].guesses).toMatchObject([{ players: [1] }]);
  });

  it("are each either counted or refused when they race the end of the word", async () => {
    const letters = "ABCDEFGHI";
    const game = await aGuessingGame({ letters });
    const acknowledged: number[] = [];
    for (let round = 0; round < 10; round++) {
      const word = await game.begin();
      const explainer = await game.explainer();
      const answers = [...letters.replace(explainer, "")].map(async (letter, index) => {
        await sleep(index * 3);
        return game.answer(letter, word, word.term);
      });
      await sleep(round);
      await game.tap(null, "endTurn");
      acknowledged.push((await Promise.all(answers)).filter(({ refusal }) => refusal === null).length);
      await game.tap(null, "next");
    }
    expect((await game.attempts()).map(({ gotIt }) => gotIt)).toEqual(acknowledged);
    expect(await game.rows()).toHaveLength(acknowledged.reduce((sum, count) => sum + count));
  });

  // The embedded database has one connection, so nothing can overlap there.
  describe.runIf(process.env.DATABASE_URL)("on a database server", () => {
    it("do not wait for one that is still being committed, but the end of the word does", async () => {
      const game = await aGuessingGame();
      const word = await game.begin();
      let closing;
      await db().$transaction((tx) =>
        sharingTransaction(tx, async () => {
          await game.answer("B", word, word.term);
          await outsideTransaction(() => game.answer("C", word, word.term));
          closing = outsideTransaction(() => game.tap(null, "endTurn"));
          expect(await Promise.race([closing, sleep(200, "waits")])).toBe("waits");
        }),
      );
      await closing;
      expect(await game.attempts()).toMatchObject([{ gotIt: 2 }]);
    });

    it("are refused if they come while the end of the word is being committed", async () => {
      const game = await aGuessingGame();
      const word = await game.begin();
      let answering;
      await db().$transaction((tx) =>
        sharingTransaction(tx, async () => {
          await game.tap(null, "endTurn");
          answering = outsideTransaction(() => game.answer("B", word, word.term));
          expect(await Promise.race([answering, sleep(200, "waits")])).toBe("waits");
        }),
      );
      expect((await answering).refusal).toBe("wordOver");
      expect(await game.rows()).toEqual([]);
    });
  });
});

describe("the streams", () => {
  it("give the word to the explainer alone and the count to those who show it, and end the word when all are done", async () => {
    const game = await aGuessingGame();
    const [a, b, c, d] = await Promise.all([..."ABCD"].map((it) => followSeat(game.phones[it], game.gameId)));
    const screen = await followScreen(game.referee, game.gameId);
    const word = await game.begin();
    const { version } = await game.table();
    await Promise.all([a, b, c, d, screen].map(({ until }) => until((it) => it.table.version === version)));
    await Promise.all([game.answer("B", word, word.term), game.answer("C", word, word.term)]);
    await game.answer("D", word, "rudeword");
    for (const { until } of [a, screen])
      expect((await until((it) => it.guessing.count.right === 2)).guessing.count).toEqual({
        right: 2,
        asked: 3,
      });
    expect(slipsIn(a)).toEqual([word.slip]);
    for (const other of [b, c, d, screen]) expect(slipsIn(other)).toEqual([]);

    const { verdict } = await game.answer("D", word, word.term);
    // The guesser's very next frame is the reveal.
    const reveal = await d.next();
    expect(reveal.table.view.turn).toMatchObject({
      phase: "review",
      showings: [{ count: { right: 3, asked: 3 } }],
    });
    expect(reveal.guessing.standing).toMatchObject({
      isRight: true,
      gained: verdict.points,
      score: verdict.points,
    });
    await screen.until((it) => it.table.view.turn.phase === "review");
    expect([a, d, screen].flatMap(({ received }) => received).join()).not.toContain("rudeword");
  });

  it("give the app's clues one at a time, and the answer keeps how many it had", async () => {
    const game = await aGuessingGame({ letters: "A" });
    const clues = ["Es ist klein.", "Es ist rot.", "Es ist rund."];
    await db().gameWord.updateMany({ where: { gameId: game.gameId }, data: { clues } });
    const phone = await followSeat(game.phones.A, game.gameId);
    const word = await game.begin();
    expect((await phone.until((it) => it.guessing.clues)).guessing.clues).toMatchObject([{ text: clues[0] }]);
    await game.wait(5);
    await phone.until((it) => it.guessing.clues.length === 2);
    expect(phone.received.join()).not.toContain(clues[2]);
    expect(slipsIn(phone)).toEqual([]);
    await game.answer("A", word, word.term);
    await phone.until((it) => it.table.view.turn.phase === "review");
    expect([await game.rows(), await game.attempts()]).toMatchObject([
      [{ hints: 1 }],
      [{ hints: 1, gotIt: 1 }],
    ]);
  });
});

it("keeps each table's answers apart, and lets a student who is moved answer the next word there", async () => {
  const game = await aGuessingGame({ letters: "ABCDEF", tables: ["ABC", "DEF"] });
  const [here, there] = [await game.begin(0), await game.begin(1)];
  const guesser = (await game.explainer(0)) === "B" ? "C" : "B";
  expect((await game.answer(guesser, there, there.term)).refusal).toBe("notYours");
  await game.answer(guesser, here, here.term);
  await game.act({ type: "move", player: "ABC".indexOf(guesser), table: 1 });
  for (const number of [0, 1]) await game.tap(null, "endTurn", number);
  await game.tap(null, "next", 1);
  const next = await game.begin(1);
  expect((await game.answer(guesser, next, next.term)).verdict.result).toBe("right");
  expect((await game.attempts()).map(({ gotIt }) => gotIt).sort()).toEqual([0, 1]);
});

it("takes silent guesses in Personal from those who wait, and changes no score", async () => {
  const game = await aGuessingGame({ format: "personal" });
  const word = await game.begin();
  const { explainers, guessers } = (await game.table()).state.turn.lineups[0];
  const [waiting] = [..."ABCD"].filter((_, player) => ![...explainers, ...guessers].includes(player));
  expect((await game.answer("ABCD"[guessers[0]], word, word.term)).refusal).toBe("notYours");
  expect((await game.answer(waiting, word, word.term)).verdict).toMatchObject({ result: "right", points: 0 });
  await game.tap(null, "endTurn");
  expect(scores(readState(await game.table()))).toEqual([0, 0, 0, 0]);
});
