import { describe, expect, it } from "vitest";
import { openWord } from "@/lib/engine/private-answers";
import { game, playerOf } from "../../support/scenario";

const everyone = (options = {}) => game("everyone", { sides: [..."ABCDE"], ...options });
const seat = (letter, isAtTables = false) => ({ kind: "seat", player: playerOf(letter), isAtTables });
const open = (table, letter) => openWord(table.state, playerOf(letter), table.now);

describe("Everyone guesses", () => {
  it("pays more for an early answer, and pays the explainer for each classmate", () => {
    const table = everyone().start().answered({ B: 3, C: 15, D: 30 }).timeUp();
    expect(table.scores()).toEqual([75, 95, 75, 50, 0]);
    expect(table.attempts()).toMatchObject([{ outcome: "guessed", count: { right: 3, asked: 4 } }]);
  });

  it("counts answers once, whether they are brought in before the buzzer or after it", () => {
    const table = everyone()
      .start()
      .answered({ B: 3 })
      .timeUp()
      .answered({ B: 3, C: 29 })
      .answered({ B: 3, C: 29 });
    expect(table.scores()).toEqual([50, 95, 52, 0, 0]);
    expect(table.outcomes()).toEqual(["missed"]);
  });

  it("leaves out the explainer, and anyone with no device", () => {
    const table = everyone().start().answered({ A: 1, B: 3 }, "AB").timeUp();
    expect(table.attempts()[0].count).toEqual({ right: 1, asked: 1 });
  });

  it("never tells the screen the word in play, or who was wrong", () => {
    const table = everyone({ secrecy: "faceAway", hasWordBank: true }).start();
    expect(table.view().turn).toMatchObject({ word: null, listing: null, wordBank: [] });
    const { turn, sides } = table.answered({ C: 3, B: 4, D: 5 }).timeUp().view();
    expect(turn.showings).toMatchObject([
      { word: table.slip, guessedBy: [2], count: { right: 3, asked: 4 } },
    ]);
    expect(turn.points.map(({ reason }) => reason)).toEqual(["explained"]);
    expect(sides[4].score).toBeNull();
  });

  it("takes answers only from guessers, between the countdown and the buzzer", () => {
    const table = everyone().do("start");
    expect(open(table, "B")).toBe("notStarted");
    expect(open(table.wait(7), "B")).toEqual({ turn: 0, showing: 0, slip: table.slip, ms: 4000 });
    expect([open(table, "A"), open(table.wait(26), "B")]).toEqual(["notYours", "wordOver"]);
  });

  it("gives an explainer who passes another word, and scores nothing for a foul", () => {
    const table = everyone().start().pass().answered({ B: 1 }).foul();
    expect([table.outcomes(), table.scores()]).toEqual([
      ["passed", "fouled"],
      [0, 0, 0, 0, 0],
    ]);
    expect(table.do("correct", { outcome: "guessed" }).scores()[1]).toBe(98);
  });

  it("brings a missed word back after three others", () => {
    const table = everyone().start().answered({});
    const missed = table.slip;
    table.timeUp().next().playTurn().playTurn().playTurn();
    expect(table.start().slip).toBe(missed);
  });

  it("lets the app explain for one turn, in every turn, or to a lone player", () => {
    expect(everyone().do("giveToApp").lineup()).toBe(">ABCDE");
    expect(everyone().do("giveToApp").playTurn().lineup()).toBe("B>ACDE");
    expect(everyone({ sides: ["A"] }).lineup()).toBe(">A");
    const table = everyone({ appExplains: true, mode: "draw" }).start().answered({ A: 0 }).timeUp();
    expect([table.scores(), table.attempts()[0].mode]).toEqual([[100, 0, 0, 0, 0], "explain"]);
    expect(table.next().turn.phase).toBe("playing");
  });

  it("gives every word more time if one student needs it, whoever explains", () => {
    const table = everyone();
    table.state.unhurried = [playerOf("B")];
    expect(table.start().turn.clock.limitMs).toBe(45_000);
    expect(table.timeUp().next().start().turn.clock.limitMs).toBe(45_000);
  });

  it("stops on time, without waiting for all thirty to explain", () => {
    const table = game("everyone", {
      sides: Array.from({ length: 30 }, (_, it) => String.fromCharCode(65 + it)),
    });
    expect(table.playOut().now).toBeLessThan(11 * 60_000);
  });
});

describe("who may act", () => {
  it("lets only the server bring in answers", () => {
    const table = everyone().start();
    for (const actor of [seat("A"), seat("B"), { kind: "referee" }])
      expect(table.attempt("collect", { asked: [], right: [] }, table.now, actor)).toBe("notYours");
  });

  it("lets only the explainer start, and no student undo", () => {
    const table = everyone();
    expect(table.attempt("start", {}, 0, seat("B"))).toBe("notYours");
    expect(table.attempt("start", {}, 0, seat("A"))).toBeUndefined();
    expect(table.attempt("undo", {}, 0, seat("A"))).toBe("notYours");
  });

  it("lets a table give the word to the app once its explainer has kept it waiting", () => {
    const table = everyone();
    expect(table.attempt("giveToApp", {}, 1000, seat("B", true))).toBe("notYours");
    expect(table.attempt("giveToApp", {}, 31_000, seat("B", true))).toBeUndefined();
    expect(table.attempt("start", {}, 31_000, seat("C", true))).toBeUndefined();
  });

  it("lets those who wait in Pairs answer for practice", () => {
    const table = game("pairs", { sides: ["AB", "CD"] }).start();
    expect(["A", "B", "C"].map((letter) => open(table, letter))).toMatchObject([
      "notYours",
      "notYours",
      { ms: 0 },
    ]);
    expect(table.attempt("collect", { asked: [], right: [] })).toBe("notInFormat");
  });
});
