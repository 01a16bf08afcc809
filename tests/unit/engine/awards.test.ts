import { describe, expect, it } from "vitest";
import { rankOf, standingOf } from "@/lib/engine/standings";
import { game, playerOf } from "../../support/scenario";

const awards = (table) => Object.fromEntries(table.view().awards.map((it) => [it.kind, it]));

describe("awards", () => {
  it("are not given before the end, nor for a game in which nothing was guessed", () => {
    expect(game("hotSeat").playTurn(3).view().awards).toEqual([]);
    expect(game("hotSeat").playOut(0).view()).toMatchObject({ awards: [], podium: [] });
  });

  it("name the quickest guess and its word, and go to different children", () => {
    const table = game("hotSeat").start().wait(2).guess().guess(3);
    const { slip } = table.turn.showings[1];
    table.do("endTurn").next().start().wait(4).guess().wait(4).guess().timeUp().do("finish");
    expect(awards(table)).toMatchObject({
      quickestGuess: { player: playerOf("A"), value: 1000, word: slip, isRunnerUp: false },
      explainer: { side: 0, player: null, value: 4 },
      guesser: { player: playerOf("D"), value: 2, isRunnerUp: true },
    });
  });

  it("honour a word that had beaten another team, and a team that came from behind", () => {
    const table = game("hotSeat", { words: 2 }).playTurn(1).playTurn(0).playTurn(0).playTurn(3);
    expect(awards(table)).toMatchObject({
      comeback: { side: 1, player: null, value: 1 },
      hardWord: { player: playerOf("E"), word: table.state.past[1].showings[0].slip },
    });
  });

  it("follow a correction", () => {
    const table = game("hotSeat").playTurn(1).do("finish");
    expect(Object.keys(awards(table))).toEqual(["quickestGuess"]);
    expect(awards(table.do("correct", { turn: 0, showing: 0, outcome: "fouled" }))).toEqual({});
  });

  it("go to teams where there is no roster", () => {
    const { awards } = game("threeRounds", { isUnnamed: true, words: 6 }).playOut(3).view();
    expect(awards.length).toBeGreaterThan(2);
    expect(awards.filter(({ player }) => player !== null)).toEqual([]);
  });

  it("come from the hands in Partners", () => {
    const table = game("partners", { sides: ["ABCDEF"] })
      .start()
      .timeUp()
      .hands([3, 2, 3, 0])
      .do("finish");
    expect(awards(table)).toMatchObject({ guesser: { player: null, value: 3 }, streak: { value: 3 } });
  });

  it("come from the answers in Everyone guesses", () => {
    const table = game("everyone", { sides: [..."ABCDE"] }).start();
    table.answered({ B: 4, C: 2 }, "BCDE").timeUp().do("finish");
    expect(table.view().awards.map(({ kind, player }) => [kind, player])).toEqual([
      ["quickestGuess", playerOf("C")],
      ["explainer", playerOf("A")],
      ["hardWord", playerOf("B")],
    ]);
  });
});

describe("the podium", () => {
  const played = (options) =>
    game("hotSeat", { sides: ["AB", "CD", "EF"], ...options })
      .playTurn(2)
      .playTurn(0)
      .playTurn(2)
      .do("finish");

  it("has shared steps, and no one with no points", () => {
    expect(played().view().podium).toEqual([{ place: 1, score: 2, sides: [0, 2] }]);
    expect(played({ target: 9 }).view({ kind: "referee" }).podium).toEqual([]);
  });

  it("tells a player their own place, even where the screen shows only the top three", () => {
    const table = game("everyone", { sides: [..."ABCDEF"] })
      .start()
      .answered({ B: 1, C: 2, D: 3, E: 9 })
      .timeUp();
    expect(table.view().sides[4].place).toBeNull();
    expect([4, 5].map((player) => standingOf(rankOf(table.state, player))?.place)).toEqual([4, undefined]);
  });
});

describe("mascots", () => {
  it("differ between teams, and obey Undo", () => {
    const table = game("race").do("chooseMascot", { side: 1, mascot: "fox" });
    expect(table.attempt("chooseMascot", { side: 0, mascot: "fox" })).toBe("mascotTaken");
    expect(table.do("chooseMascot", { side: 0, mascot: "moon" }).view().mascots).toEqual(["moon", "fox"]);
    expect(table.do("undo").view().mascots).toEqual([null, "fox"]);
  });

  it("are chosen before the first turn, and take none of the game's minutes", () => {
    const table = game("race").do("chooseMascot", { side: 0, mascot: "fox" });
    table.wait(50).do("chooseMascot", { side: 1, mascot: "lion" }).do("start");
    expect([table.state.spentMs, table.view().mascotChoices]).toEqual([0, []]);
    expect(table.attempt("chooseMascot", { side: 0, mascot: "moon" })).toBe("notNow");
  });
});
