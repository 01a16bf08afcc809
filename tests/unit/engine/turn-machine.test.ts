import { describe, expect, it } from "vitest";
import { turnRecord } from "@/lib/engine/view";
import { game } from "../../support/scenario";

describe("the clock", () => {
  it("takes no mark during the countdown", () => {
    expect(game("hotSeat").do("start").wait(2).attempt("guess")).toBe("notStarted");
  });

  it("counts down again if it was paused before the word was shown", () => {
    const table = game("hotSeat").do("start").wait(1).do("pause").wait(9).do("resume");
    expect(table.turn.clock).toMatchObject({ usedMs: 0, since: 13_000 });
  });

  it("never draws a word or closes a turn by itself", () => {
    expect(game("hotSeat").start().wait(600).turn).toMatchObject({
      phase: "playing",
      showings: { length: 1 },
    });
  });

  it("has any later command close an overdue turn at its deadline", () => {
    expect(game("hotSeat").start().wait(600).next().attempts()).toMatchObject([
      { outcome: "timedOut", ms: 60_000 },
    ]);
  });

  it("takes `timeUp` any number of times, but not early", () => {
    expect(game("hotSeat").start().wait(59).attempt("timeUp")).toBe("timeNotUp");
    const table = game("hotSeat").start().timeUp();
    const { state } = table;
    expect(table.do("timeUp").state).toEqual(state);
    const { state: later } = table.next().start();
    expect(table.do("timeUp", { turn: 0 }).state).toEqual(later);
  });

  it("counts a guess stamped before the deadline that arrives after `timeUp`", () => {
    const table = game("hotSeat").start().timeUp();
    expect(table.attempt("guess", {}, table.now - 200)).toBeUndefined();
    expect(table.attempts()).toMatchObject([{ outcome: "guessed", ms: 59_800 }]);
    expect(table.attempt("guess", {}, table.now - 100)).toBe("alreadyMarked");
  });

  it("counts such a guess from a second team in Race", () => {
    const table = game("race", { sides: ["AB", "CD", "EF"] })
      .start()
      .guessedBy("A")
      .timeUp();
    expect(table.attempt("guess", { by: [1] }, table.now - 200)).toBeUndefined();
    expect([table.turn.phase, table.scores()]).toEqual(["review", [2, 1, 0]]);
  });

  it("does not run back for a command stamped before the last", () => {
    const table = game("hotSeat").start().wait(10).guess();
    table.attempt("guess", {}, 0);
    expect(table.turn.showings[1]).toMatchObject({ outcome: "guessed", ms: 0 });
  });

  it("can be given more time", () => {
    expect(game("hotSeat").start().do("addTime", { seconds: 10 }).wait(65).guess().scores()).toEqual([1, 0]);
  });

  it("can be given more time after the buzzer, which reopens the turn on its last word", () => {
    const table = game("hotSeat").start().guess().timeUp().wait(20).do("addTime", { seconds: 10 });
    expect([table.attempts(), table.turn.clock]).toEqual([
      [],
      { limitMs: 70_000, usedMs: 60_000, since: null },
    ]);
    expect(table.do("resume").guess().scores()).toEqual([2, 0]);
  });

  it("can be left out, and the teacher then ends the turn", () => {
    const table = game("hotSeat", { hasClock: false }).start().wait(900).guess().wait(5).do("endTurn");
    expect(table.outcomes()).toEqual(["guessed", "timedOut"]);
  });
});

describe("a command about an earlier word or turn", () => {
  it("is refused, so a double tap counts once", () => {
    const table = game("hotSeat").start().guess();
    expect(table.attempt("guess", { showing: 0 })).toBe("wordOver");
    expect(table.timeUp().next().start().attempt("guess", { turn: 0 })).toBe("turnOver");
    expect(table.scores()).toEqual([1, 0]);
  });
});

describe("undo", () => {
  it("brings back the word, paused, with the time that was then left", () => {
    const table = game("hotSeat").start().wait(9);
    const word = table.slip;
    table.guess().wait(20).do("undo");
    expect([table.slip, table.scores()]).toEqual([word, [0, 0]]);
    expect(table.turn.clock).toMatchObject({ usedMs: 10_000, since: null });
  });

  it("steps over pauses and the buzzer", () => {
    const table = game("hotSeat").start().guess().do("pause").do("resume").timeUp().do("undo");
    expect([table.turn.phase, table.scores(), table.attempts()]).toEqual(["playing", [0, 0], []]);
  });

  it("raises the version", () => {
    expect(game("hotSeat").start().guess().do("undo").timeline.version).toBe(3);
  });

  it("happens once when two referees press it together", () => {
    const table = game("hotSeat").start().guess(2).do("undo");
    expect(table.attempt("undo", { version: 3 })).toBe("undoTooLate");
  });

  it("reaches back 30 steps", () => {
    const table = game("hotSeat", { words: 50 }).start().guess(35);
    for (let i = 0; i < 30; i++) table.do("undo");
    expect([table.attempt("undo"), table.scores()]).toEqual(["nothingToUndo", [5, 0]]);
  });

  it("takes back the end of a game, and a correction to an old turn", () => {
    const table = game("hotSeat")
      .playTurn(2)
      .playTurn(1)
      .do("correct", { turn: 0, showing: 0, outcome: "passed" })
      .do("finish");
    expect(table.do("undo").do("undo").scores()).toEqual([2, 1]);
    expect(table.turn.number).toBe(2);
  });
});

describe("a correction", () => {
  it("returns a word to the hat, and later turns stand", () => {
    const table = game("hotSeat").playTurn(2).playTurn(3);
    const [later, word] = [table.state.past[1], table.state.past[0].showings[0].slip];
    table.do("correct", { turn: 0, showing: 0, outcome: "fouled" });
    expect([table.scores(), table.state.past[1]]).toEqual([[1, 3], later]);
    expect(table.hat()).toContain(word);
  });

  it("takes a word out of the hat, and ends a game that has none left", () => {
    const table = game("hotSeat", { words: 1, ending: { kind: "emptyHat" } }).playTurn();
    expect(table.do("correct", { turn: 0, showing: 0, outcome: "guessed" }).turn).toBeNull();
  });

  it("cannot touch a turn in play", () => {
    expect(game("hotSeat").start().guess().attempt("correct", { showing: 0, outcome: "passed" })).toBe(
      "noSuchWord",
    );
  });
});

describe("the screen", () => {
  it("shows a Hot seat word only while the clock runs", () => {
    const table = game("hotSeat").start();
    expect(table.view().turn.word).toBe(table.slip);
    expect(table.do("pause").view().turn.word).toBeNull();
  });

  const named = (table) => table.view().turn.showings.map(({ word }) => word);

  it("shows only the guessed words in a review, if the room has not read the others", () => {
    const table = game("threeRounds", { secrecy: "list" }).start().guess().pass().foul().timeUp();
    expect(named(table)).toEqual([table.turn.showings[0].slip, null, null, null]);
  });

  it("names the words that the room has just read, and only in their own review", () => {
    const table = game("hotSeat").start().guess().pass().foul();
    const [guessed] = table.turn.showings.map(({ slip }) => slip);
    expect(named(table)).toEqual([guessed, null, null, null]);
    expect(named(table.timeUp())).toEqual(table.turn.showings.map(({ slip }) => slip));
    const { showings } = turnRecord(table.next().state, table.state.past[0]);
    expect(showings.map(({ word }) => word)).toEqual([guessed, null, null, null]);
  });

  it("names no missed word until the one that may be stolen is turned over", () => {
    const table = game("hotSeat", { allowsSteals: true }).start().pass().timeUp();
    expect(named(table)).toEqual([null, null]);
    expect(named(table.do("reveal"))).toEqual(table.turn.showings.map(({ slip }) => slip));
  });

  it("shows a list number in place of the word, unless the guessers face away", () => {
    const listed = game("threeRounds", { secrecy: "list" }).start();
    expect(listed.view().turn).toMatchObject({ word: null, listing: listed.slip });
    const facingAway = game("threeRounds", { secrecy: "faceAway" }).start();
    expect(facingAway.view().turn).toMatchObject({ word: facingAway.slip, listing: null });
  });

  it("puts the word away when the drawing begins", () => {
    expect(game("hotSeat", { mode: "draw" }).start().do("cover").view().turn.word).toBeNull();
  });

  it("holds the next word back from guessers who are facing the canvas", () => {
    const table = game("hotSeat", { mode: "draw" }).start().do("cover").guess();
    expect(table.view().turn).toMatchObject({ word: null, cover: "waiting" });
    expect(table.do("cover").view().turn.word).toBe(table.slip);
  });

  it("ends with the missed words, those that no one got first", () => {
    const table = game("hotSeat", { words: 3, ending: { kind: "circles", circles: 1 } })
      .start()
      .pass()
      .pass()
      .guess()
      .next()
      .start();
    const gotLater = table.slip;
    table.guess();
    const never = table.slip;
    expect(table.timeUp().next().view().recap).toEqual([never, gotLater]);
  });

  it("recaps a Race word that some team did not get", () => {
    const table = game("race").start().guessedBy("A").timeUp();
    const word = table.slip;
    expect(table.do("finish").view().recap).toEqual([word]);
  });

  it("does not call a word missed that the buzzer cut off within 3 seconds", () => {
    expect(game("hotSeat").start().wait(57).guess().timeUp().do("finish").view().recap).toEqual([]);
  });
});
