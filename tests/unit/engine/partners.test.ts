import { describe, expect, it } from "vitest";
import { game, playerOf } from "../../support/scenario";

const partners = ({ pairing = "random", changesPartners = false, ...options } = {}) =>
  game("partners", { sides: ["ABCDEF"], partners: { pairing, changesPartners, boardWords: 4 }, ...options });
const played = (table) => table.start().timeUp();
const slips = (table) => table.turn.showings.map(({ slip }) => slip);
const couples = (table) =>
  table
    .pairs()
    .map((pair) => [...pair.replace(">", "")].sort().join(""))
    .sort();

describe("pairing", () => {
  it("gives everyone a role on every board, and makes one trio of an odd number", () => {
    const table = partners({ sides: ["ABCDEFG"] });
    expect(
      couples(table)
        .map(({ length }) => length)
        .sort(),
    ).toEqual([2, 2, 3]);
    expect([...couples(table).join("")].sort().join("")).toBe("ABCDEFG");
  });

  it("swaps the roles after a board, and waits for the guessers to turn away", () => {
    const table = partners({ sides: ["ABCDEFG"] });
    const swapped = table.pairs().map((pair) => pair.split(">").reverse().join(">"));
    expect(table.playTurn().pairs()).toEqual(swapped);
    expect(table.turn.phase).toBe("ready");
  });

  it("keeps partners, or finds everyone a new one for each circle", () => {
    const [kept, changing] = [partners(), partners({ sides: ["ABCDEFGH"], changesPartners: true })];
    expect(couples(partners().playTurn().playTurn())).toEqual(couples(kept));
    const all = [0, 1, 2].flatMap(() => {
      const circle = couples(changing);
      changing.playTurn().playTurn();
      return circle;
    });
    expect(new Set(all).size).toBe(12);
  });

  it.each([
    ["mixed", [2, 2, 2, 2]],
    ["matched", [0, 0, 4, 4]],
  ])("can be %s by support level", (pairing, sums) => {
    const levels = [0, 0, 0, 0, 2, 2, 2, 2];
    const table = partners({ sides: ["ABCDEFGH"], pairing, levels });
    expect(couples(table).map(([a, b]) => levels[playerOf(a)] + levels[playerOf(b)])).toEqual(sums);
    expect(JSON.stringify(table.view())).not.toContain("levels");
  });

  it("moves only those it must when someone leaves or arrives", () => {
    const table = partners({ sides: ["ABCDEFGH"] });
    const before = couples(table);
    table.do("leave", { player: playerOf("A") });
    expect(couples(table).filter((pair) => before.includes(pair))).toHaveLength(2);
    table.do("join", { player: playerOf("Z") });
    expect(couples(table).map(({ length }) => length)).toEqual([2, 2, 2, 2]);
  });
});

describe("a board", () => {
  it("shows its words to the screen and the explainers, and not while it is paused", () => {
    const table = partners().start();
    const [{ explainers, guessers }] = table.turn.lineups;
    const board = (player) => table.view({ kind: "player", player }).turn.board;
    expect([table.view().turn.board, board(explainers[0]), board(guessers[0])]).toEqual([
      slips(table),
      slips(table),
      [],
    ]);
    expect(slips(table)).toHaveLength(4);
    expect(table.do("pause").view().turn.board).toEqual([]);
  });

  it("has three words when they are drawn on paper", () => {
    expect(slips(partners({ mode: "draw" }).start())).toHaveLength(3);
  });

  it("is full even when the hat has to be refilled", () => {
    expect(new Set(slips(partners({ words: 6 }).playTurn().start())).size).toBe(4);
  });
});

describe("the show of hands", () => {
  it("makes one self-reported attempt of each word, whose times add up to the board's", () => {
    const attempts = played(partners()).hands([3, 2, 1]).attempts();
    expect(attempts.map(({ outcome }) => outcome)).toEqual(["guessed", "guessed", "missed", "uncounted"]);
    expect(attempts.map(({ count }) => count?.right)).toEqual([3, 2, 1, undefined]);
    expect(
      attempts.every(({ isSelfReported, players }) => isSelfReported && !players.some((it) => it.scored)),
    ).toBe(true);
    expect(attempts.reduce((sum, { ms }) => sum + ms, 0)).toBe(60_000);
  });

  it("can be corrected on a later board, taken back, or undone", () => {
    const table = played(partners()).hands([3, 3]).next();
    expect(table.do("tally", { turn: 0, showing: 0, side: 0, count: 1 }).scores()).toEqual([4]);
    expect(table.do("tally", { turn: 0, showing: 1, side: 0, count: null }).scores()).toEqual([1]);
    expect(table.do("undo").scores()).toEqual([4]);
  });

  it("has one place for the projector and the remote, until the next count", () => {
    const table = played(partners()).hands([3]).do("askHands", { step: 2 });
    expect([table.view(), table.view({ kind: "referee" })].map(({ turn }) => turn.handsStep)).toEqual([2, 2]);
    expect(table.attempt("askHands", { step: 5 })).toBe("noSuchWord");
    expect(table.do("tally", { showing: 2, side: 0, count: 1 }).view().turn.handsStep).toBeNull();
    expect(table.do("undo").view().turn.handsStep).toBe(2);
  });

  it("refuses more hands than pairs, and a count during play", () => {
    expect(played(partners()).attempt("tally", { side: 0, count: 4 })).toBe("tooManyHands");
    expect(partners().start().attempt("tally", { side: 0, count: 1 })).toBe("noSuchWord");
  });

  it("is fair to a smaller team", () => {
    const table = played(partners({ sides: ["ABCDEFGH", "IJKL"] }));
    expect(table.hands([4, 2], 0).hands([2, 1], 1).scores()).toEqual([6, 6]);
    expect(table.attempts()[1].count).toEqual({ right: 3, asked: 6 });
  });

  it("brings a missed word back on the board after next", () => {
    const table = played(partners()).hands([3, 0, 3, 3]);
    const [, missed] = slips(table);
    expect(slips(table.next().start())).not.toContain(missed);
    expect(slips(table.timeUp().next().start())).toContain(missed);
  });

  it("gives a class in one team a target, which skipped words do not put out of reach", () => {
    const table = partners();
    expect(table.view().goal).toEqual({ target: 48, reached: 0 });
    expect(played(table).hands([3, 3, 3, 2]).next().view().goal).toEqual({ target: 48, reached: 11 });
    expect(table.playTurn().view().goal).toEqual({ target: 40, reached: 11 });
  });

  it("takes the number of pairs from the teacher when there is no roster", () => {
    const table = partners({ sides: ["AB"], isUnnamed: true });
    expect(table.view().turn.pairCounts).toEqual([14]);
    played(table.do("countPairs", { side: 0, pairs: 12 })).hands([11]);
    expect(table.attempts()[0].count).toEqual({ right: 11, asked: 12 });
  });
});
