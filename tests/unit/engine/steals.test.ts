import { describe, expect, it } from "vitest";
import { game } from "../../support/scenario";

describe.each(["hotSeat", "threeRounds"])("a steal in %s", (format) => {
  const missed = (options = {}) =>
    game(format, { preset: "quick", hasPreview: false, sides: ["AB", "CD", "EF"], ...options })
      .start()
      .guess()
      .pass()
      .timeUp();

  it("is for the word that was explained longest, which stays hidden until it is turned over", () => {
    const table = missed();
    expect(table.view().turn).toMatchObject({ steal: { showing: 2, step: "asking" }, stealingSides: [1, 2] });
    expect(table.view().turn.showings[2].word).toBeNull();
    expect(table.do("reveal").view().turn.showings[2].word).toBe(table.slip);
  });

  it("scores a point and takes the word out of the hat, but is still a miss in reports", () => {
    const table = missed().do("steal", { by: [1, 2] });
    expect([table.scores(), table.outcomes()]).toEqual([
      [1, 1, 1],
      ["guessed", "passed", "timedOut"],
    ]);
    expect(table.hat()).not.toContain(table.slip);
    expect(table.do("steal", { by: [] }).hat()).toContain(table.slip);
  });

  it("is open again after an undo of its end", () => {
    const table = missed().do("endSteal");
    expect(table.view().turn.steal.isOver).toBe(true);
    expect(table.do("undo").view().turn.steal).toMatchObject({ isOver: false, step: "asking" });
  });

  it("hides the word again after an undo, but remembers that the room has seen it", () => {
    const table = missed().do("reveal").do("undo");
    expect(table.view().turn.showings[2].word).toBeNull();
    expect(table.turn.showings.map(({ wasRevealed }) => wasRevealed)).toEqual([undefined, undefined, true]);
  });

  it("lapses if the word turns out to have been guessed", () => {
    expect(
      missed()
        .do("steal", { by: [1] })
        .do("correct", { outcome: "guessed" })
        .scores(),
    ).toEqual([2, 0, 0]);
  });

  it("is not offered on a guessed word that is corrected, since the room has read it", () => {
    const table = game(format, { allowsSteals: true }).start().wait(5).do("guess").do("endTurn");
    expect(table.do("correct", { showing: 0, outcome: "passed" }).view().turn.steal).toBeNull();
  });

  it("is not open to the team that played, or without the option", () => {
    expect(missed().attempt("steal", { by: [0] })).toBe("cannotGuess");
    expect(missed({ allowsSteals: false }).attempt("reveal")).toBe("notNow");
  });
});
