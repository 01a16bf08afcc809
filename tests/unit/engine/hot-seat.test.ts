import { describe, expect, it } from "vitest";
import { game, playerOf } from "../../support/scenario";

describe("Hot seat", () => {
  it("gives a point a word, in 60 seconds", () => {
    const table = game("hotSeat").start().guess(3);
    expect(table.turn.clock.limitMs).toBe(60_000);
    expect(table.timeUp().scores()).toEqual([3, 0]);
  });

  it("takes the teams in turn and rotates each team's seat", () => {
    const table = game("hotSeat", {
      sides: ["ABC", "DE"],
      ending: { kind: "circles", circles: 3 },
    }).playOut();
    expect(table.pastLineups()).toEqual(["BC>A", "E>D", "AC>B", "D>E", "AB>C", "E>D"]);
  });

  it("allows two passes a turn", () => {
    const table = game("hotSeat").start().pass().pass();
    expect(table.attempt("pass")).toBe("noPassesLeft");
    expect(table.timeUp().next().start().attempt("pass")).toBeUndefined();
  });

  it("sets a fouled word aside, scores nothing for it, and plays on", () => {
    const table = game("hotSeat", { words: 3 }).start();
    const fouled = table.slip;
    table.foul().guess(2);
    expect(table.outcomes()).toEqual(["fouled", "guessed", "guessed"]);
    expect(table.scores()).toEqual([2, 0]);
    expect(table.hat()).toEqual([fouled]);
  });

  it("takes a guessed word out of the hat and puts any other back", () => {
    const table = game("hotSeat", { words: 4 }).start();
    const guessed = table.slip;
    table.guess().pass().timeUp();
    expect(table.hat()).toEqual([0, 1, 2, 3].filter((slip) => slip !== guessed));
  });

  it("draws only the words that suit its mode", () => {
    const words = [true, false, true].map((drawable) => ({ drawable, showable: true }));
    const table = game("hotSeat", { words, mode: "draw", ending: { kind: "emptyHat" } }).playOut(5);
    expect(
      table
        .attempts()
        .map(({ slip, mode }) => [slip, mode])
        .sort(),
    ).toEqual([
      [0, "draw"],
      [2, "draw"],
    ]);
  });

  it("records who explained, who guessed and how long each word was in play", () => {
    const table = game("hotSeat").start().wait(4).do("pause").wait(100).do("resume").guess().timeUp();
    expect(table.attempts()).toMatchObject([
      {
        outcome: "guessed",
        ms: 5000,
        players: [
          { player: playerOf("B"), role: "explainer", scored: true },
          { player: playerOf("C"), role: "explainer", scored: true },
          { player: playerOf("A"), role: "guesser", scored: true },
        ],
      },
      { outcome: "timedOut", ms: 55_000 },
    ]);
  });

  it("marks a word that the room has seen before as revealed", () => {
    const table = game("hotSeat", { words: 1 }).playTurn().playTurn(1);
    expect(table.attempts().map(({ revealed }) => revealed)).toEqual([false, true]);
  });
});

describe("Race", () => {
  const race = (options = {}) =>
    game("race", { sides: ["AB", "CD", "EF"], ending: { kind: "circles", circles: 2 }, ...options });

  it("gives each team that gets the word a point, and the first one more", () => {
    expect(race().start().guessedBy("C").guessedBy("A").timeUp().scores()).toEqual([1, 2, 0]);
  });

  it("ends a word when all have it", () => {
    expect(race().start().guessedBy("A").guessedBy("C").guessedBy("E").turn.phase).toBe("review");
  });

  it("ends a word after 30 seconds, or when the referee moves on", () => {
    expect(race().start().wait(29).attempt("timeUp")).toBe("timeNotUp");
    expect(race().start().wait(30).do("timeUp").turn.phase).toBe("review");
    expect(race().start().pass().outcomes()).toEqual(["passed", "passed", "passed"]);
  });

  it("marks a team once", () => {
    expect(
      race()
        .start()
        .guessedBy("A")
        .attempt("guess", { by: [0] }),
    ).toBe("alreadyMarked");
  });

  it("needs to be told which team guessed", () => {
    expect(race().start().attempt("guess")).toBe("cannotGuess");
  });

  it("rotates the seats every three words", () => {
    const [first, second] = ["B>A D>C F>E", "A>B C>D E>F"];
    expect(race().playOut().pastLineups()).toEqual([first, first, first, second, second, second]);
  });

  it("writes an attempt for each team, with its own time", () => {
    const table = race().start().wait(3).guessedBy("E").wait(5).guessedBy("A").wait(1).pass();
    expect(table.attempts().map(({ side, outcome, ms }) => [side, outcome, ms])).toEqual([
      [0, "guessed", 10_000],
      [1, "timedOut", 12_000],
      [2, "guessed", 4000],
    ]);
  });

  it("passes the extra point on when the first team is struck out", () => {
    const table = race().start().guessedBy("A").guessedBy("C").timeUp();
    expect(table.do("correct", { outcome: "guessed", by: [1, 2] }).scores()).toEqual([0, 2, 1]);
  });
});

describe("Three rounds", () => {
  it("plays the same hat by explaining, showing and a single word", () => {
    const table = game("threeRounds", { words: 4 }).playOut(3);
    for (const mode of ["explain", "show", "clue"]) {
      const guessed = table.attempts().filter((it) => it.mode === mode && it.outcome === "guessed");
      expect(guessed.map(({ slip }) => slip).sort()).toEqual([0, 1, 2, 3]);
    }
    expect(table.scores()).toEqual([9, 3]);
  });

  it("has one player perform for their team", () => {
    expect(game("threeRounds").playTurn().playTurn().playTurn().pastLineups()).toEqual([
      "A>BC",
      "D>EF",
      "B>AC",
    ]);
  });

  it("leaves out a round that no word suits", () => {
    const table = game("threeRounds", { words: [{ drawable: true, showable: false }] }).playOut(1);
    expect(table.attempts().map(({ mode }) => mode)).toEqual(["explain", "clue"]);
  });
});
