import { describe, expect, it } from "vitest";
import { offsets } from "@/lib/engine/formats/personal";
import { newTable } from "@/lib/engine/new-table";
import { presetRules } from "@/lib/engine/presets";
import { dealTurn } from "@/lib/engine/turn-order";
import { game } from "../../support/scenario";

const pairs = (options = {}) => game("pairs", { sides: ["AB", "CD"], ...options });
const personal = (options = {}) => game("personal", { sides: [..."ABCD"], ...options });

describe("a sport turn", () => {
  it("lasts 20 seconds", () => {
    expect(pairs().start().turn.clock.limitMs).toBe(20_000);
  });

  it("gives the guesser 3 seconds for one last answer, and draws no new word", () => {
    const table = pairs().start().wait(22.9).do("guess");
    expect(table.outcomes()).toEqual(["guessed"]);
    expect(pairs().start().wait(23).attempt("guess")).toBe("turnOver");
  });

  it("does not count the last answer if the explainer talked on", () => {
    expect(pairs().start().wait(21).do("foul").outcomes()).toEqual(["timedOut"]);
  });

  it("counts giving up on the last answer as time running out", () => {
    expect(pairs().start().wait(21).do("giveUp").outcomes()).toEqual(["timedOut"]);
  });

  it("does not let a word be swapped", () => {
    expect(pairs().start().attempt("pass")).toBe("noPassesLeft");
  });

  it("returns the word and ends the turn on giving up", () => {
    const table = pairs().start().do("giveUp");
    expect(table.outcomes()).toEqual(["givenUp"]);
    expect(table.hat()).toHaveLength(30);
  });

  it("returns an unguessed word unrevealed", () => {
    const table = pairs({ words: 1 }).start().timeUp();
    expect(table.view().turn.showings).toMatchObject([{ word: null }]);
    expect(table.next().playTurn(1).attempts()[1]).toMatchObject({ slip: 0, revealed: false });
  });

  it("returns the word and ends the turn on a foul", () => {
    const table = pairs().start().guess().foul();
    expect(table.outcomes()).toEqual(["guessed", "fouled"]);
    expect([table.hat().length, table.scores()]).toEqual([29, [1, 0]]);
  });

  it("voids a word found foul afterwards and every later word, which return to the hat", () => {
    const table = pairs().start().guess(4).timeUp().do("correct", { showing: 1, outcome: "fouled" });
    expect([table.hat().length, table.scores()]).toEqual([29, [1, 0]]);
    expect(table.outcomes()).toEqual(["guessed", "fouled", "fouled", "fouled", "timedOut"]);
    expect(table.do("correct", { showing: 1, outcome: "guessed" }).scores()).toEqual([4, 0]);
  });

  it("warns for a coded signal the first time, and removes the word from the game the next", () => {
    const table = pairs().start().do("signal").guess();
    expect(table.scores()).toEqual([1, 0]);
    const removed = table.slip;
    table.do("signal").timeUp();
    expect(table.outcomes()).toEqual(["guessed", "removed", "timedOut"]);
    expect(table.hat()).not.toContain(removed);
  });

  it("keeps a warning for that explainer alone, through the game", () => {
    const table = pairs().start().do("signal").timeUp().next();
    const warned = Array.from({ length: 4 }, () => [table.view().turn.isWarned, table.playTurn()][0]);
    expect(warned).toEqual([false, false, false, true]);
  });

  it("plays on after a foul with penalties off", () => {
    expect(pairs({ hasPenalties: false }).start().foul().guess().scores()).toEqual([1, 0]);
  });
});

describe("Pairs", () => {
  it("gives the pair a point a word", () => {
    expect(pairs().playTurn(3).playTurn(1).playTurn(2).scores()).toEqual([5, 1]);
  });

  it("has everyone explain once in a circle, partners opposite each other", () => {
    const table = pairs({ sides: ["AB", "CD", "EF"], ending: { kind: "circles", circles: 1 } }).playOut();
    expect(table.pastLineups()).toEqual(["A>B", "C>D", "E>F", "B>A", "D>C", "F>E"]);
  });

  it("rotates a trio", () => {
    const table = pairs({ sides: ["ABC"], ending: { kind: "circles", circles: 2 } }).playOut();
    expect(table.pastLineups()).toEqual(["A>B", "B>C", "C>A", "A>B"]);
  });

  it("ends when the hat is empty", () => {
    expect(pairs({ words: 7 }).playOut(2).scores()).toEqual([4, 3]);
  });
});

describe("Personal", () => {
  it("gives explainer and guesser a point a word each", () => {
    expect(personal().playTurn(3).scores()).toEqual([3, 3, 0, 0]);
  });

  it("runs its offsets in order, or from the opposite seat outward", () => {
    expect(offsets(6, "inOrder")).toEqual([1, 2, 3, 4, 5]);
    expect(offsets(6, "fromOpposite")).toEqual([3, 4, 2, 5, 1]);
    expect(offsets(5, "fromOpposite")).toEqual([2, 3, 1, 4]);
  });

  it("may be cut to fewer circles", () => {
    const table = personal({ schedule: "fromOpposite", ending: { kind: "circles", circles: 1 } }).playOut();
    expect(table.pastLineups()).toEqual(["A>C", "B>D", "C>A", "D>B"]);
  });

  it.each(["inOrder", "fromOpposite"])("meets each ordered pair once for 2 to 40 players, %s", (schedule) => {
    for (let count = 2; count <= 40; count++) {
      const rules = {
        ...presetRules("traditional", "personal", count),
        schedule,
        ending: { kind: "circles", circles: count - 1 },
      };
      const sides = Array.from({ length: count }, (_, player) => [player]);
      let state = newTable(
        { seed: "", rules, slips: [{ drawable: true, showable: true }], sides, firstSide: 0 },
        0,
      );
      const met = [];
      while (state.turn) {
        const [{ explainers, guessers }] = state.turn.lineups;
        expect(guessers).not.toEqual(explainers);
        met.push(`${explainers}>${guessers}`);
        // Only the current circle decides who is next. Keeping just that stays under the limit on turns.
        const past = [...state.past.filter(({ circle }) => circle === state.turn.circle), state.turn];
        state = dealTurn({ ...state, past }, 0);
      }
      expect([met.length, new Set(met).size]).toEqual([count * (count - 1), count * (count - 1)]);
    }
  });
});
