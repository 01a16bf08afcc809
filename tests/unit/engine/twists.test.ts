import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chance } from "@/lib/engine/chance";
import { FORMATS } from "@/lib/engine/rules";
import { wordsGuessed } from "@/lib/engine/scores";
import { playRandomly, randomMoves, randomSetup } from "../../support/random-games";
import { game } from "../../support/scenario";

const circles = (count) => ({ kind: "circles", circles: count });
const twisted = (format, options = {}) =>
  game(format, { hasTwists: true, ending: circles(4), words: 200, ...options });

/** Hot seat after turns with these many words, and with the first seed that draws these twists. */
function drawing(kinds, turns = [0, 2]) {
  for (let seed = 0; seed < 2000; seed++) {
    const table = twisted("hotSeat", { seed: String(seed) });
    for (const words of turns) table.playTurn(words);
    if (table.state.twists.map(({ kind }) => kind).join(" ") === kinds) return table;
  }
  throw new Error("No seed draws that");
}

describe("twists", () => {
  it("steals a third of the leader's lead for the team behind", () => {
    const table = drawing("rule steal", [0, 7]);
    expect(table.view().twists.drawn).toMatchObject({ kind: "steal", side: 0, rival: 1, points: 3 });
    expect(table.scores()).toEqual([3, 6]);
    expect(table.start().view().twists.drawn).toBeNull();
  });

  it("swaps the scores that the room saw, with the teacher's own points", () => {
    const table = drawing("rule swap").do("undo").do("adjust", { side: 1, points: 3 }).next();
    expect(table.scores()).toEqual([5, 0]);
    expect(table.do("adjust", { side: 1, points: 1 }).scores()).toEqual([5, 1]);
  });

  it("uses up a shield to stop a steal", () => {
    const table = drawing("shield steal");
    expect(table.view().twists).toMatchObject({ drawn: { isBlocked: true, points: 0 }, shielded: [] });
    expect(table.scores()).toEqual([0, 2]);
    expect(table.do("undo").view().twists.shielded).toEqual([1]);
  });

  it("doubles one turn", () => {
    const table = drawing("double", [0]);
    expect(table.start().guess(2).view().twists.doubled).toEqual([1]);
    expect(table.view().turn.points).toContainEqual({ side: 1, reason: "double", points: 2 });
    expect(table.timeUp().next().view().twists.doubled).not.toContain(1);
  });

  it("sets a rule for one turn", () => {
    const table = drawing("rule", [0]);
    const { rule } = table.view().twists.drawn;
    expect(table.start().view().twists.rule).toBe(rule);
    expect(table.timeUp().next().view().twists.rule).toBeNull();
  });

  it("is taken back by Undo, and comes out the same again", () => {
    const table = drawing("rule steal");
    const { drawn } = table.view().twists;
    expect([table.do("undo").scores(), table.view().twists.drawn]).toEqual([[0, 2], null]);
    expect(table.wait(9).next().view().twists.drawn).toEqual(drawn);
  });

  it("follows a correction of the turn before it", () => {
    const table = drawing("rule swap");
    expect(table.do("correct", { turn: 1, showing: 0, outcome: "fouled" }).scores()).toEqual([1, 0]);
  });

  it("stands if the game is ended straight after it, and is not drawn twice by playing on", () => {
    const table = drawing("rule swap");
    expect(table.do("finish").scores()).toEqual([2, 0]);
    expect([table.do("playOn").scores(), table.state.twists.length]).toEqual([[2, 0], 2]);
  });

  it("comes in Race only when the seats change", () => {
    const table = twisted("race");
    while (table.turn) table.playTurn();
    expect([table.state.twists.map(({ turn }) => turn), table.state.finalFrom]).toEqual([[3, 6], 9]);
  });

  it.each([
    ["salon", { preset: "traditional", salon: { inTeams: true } }],
    ["hotSeat", { target: 20 }],
    ["partners", { sides: ["ABCD"] }],
    ["pairs", { preset: "standard", sides: ["AB", "CD"] }],
    ["hotSeat", { hasTwists: undefined }],
  ])("has none in %s with %j", (format, options) => {
    const table = twisted(format, options).playTurn().playTurn();
    expect([table.view().twists, table.state.twists]).toEqual([null, undefined]);
  });
});

describe("a streak", () => {
  it("pays a point for every third word in a row, and ends at a pass", () => {
    const table = twisted("hotSeat").start().guess(4);
    expect([table.scores()[0], table.view().twists.streaks]).toEqual([5, [4, 0]]);
    expect([table.pass().guess(2).scores()[0], table.view().twists.streaks]).toEqual([7, [2, 0]]);
  });

  it("runs across the words of Race", () => {
    const table = twisted("race").start();
    for (const by of ["AD", "A"]) table.guessedBy(by).timeUp().next().wait(3);
    expect(table.guessedBy("A").view().twists.streaks).toEqual([3, 0]);
  });
});

describe("the final round", () => {
  const minutes = { kind: "time", minutes: 12, bellAt: null };

  it("counts every team's points twice", () => {
    const table = twisted("hotSeat", { ending: circles(2) })
      .playTurn()
      .playTurn();
    expect(table.view().twists).toMatchObject({ opensFinalRound: true, isFinalRound: true, drawn: null });
    expect(table.start().guess(2).scores()).toEqual([4, 0]);
  });

  it.each([
    ["hotSeat", { ending: minutes }],
    ["hotSeat", { ending: { kind: "emptyHat" }, words: 15 }],
    ["race", { ending: minutes }],
    ["partners", { ending: minutes }],
    ["threeRounds", { ending: { kind: "emptyHat" }, words: 8 }],
    ["salon", { ending: { kind: "emptyHat" }, preset: "standard" }],
  ])("is called in the second half of %s with %j", (format, options) => {
    const table = twisted(format, options);
    const guesses = ["hotSeat", "threeRounds"].includes(format) ? 2 : 0;
    while (table.turn) table.wait(format === "race" ? 0 : 15).playTurn(guesses);
    expect(table.state.finalFrom).toBeGreaterThanOrEqual(table.state.past.length / 2);
    expect(table.state.finalFrom).toBeLessThan(table.state.past.length);
  });
});

describe("over many games of three equal teams", () => {
  const GAMES = 120;

  /** Each seed has the same words guessed with and without twists. Whoever is last after one circle is followed. */
  function play(seed, hasTwists) {
    const table = twisted("hotSeat", {
      seed,
      hasTwists,
      sides: ["AB", "CD", "EF"],
      ending: circles(3),
      words: 20,
    });
    const guessed = (turn) => chance(seed, "skill", turn, 6);
    while (table.turn) table.playTurn(guessed(table.turn.number));
    const early = [0, 1, 2].map(guessed);
    const last = early.indexOf(Math.min(...early));
    const scores = table.scores();
    return { hasLastWon: scores.every((score, side) => side === last || score < scores[last]), last, table };
  }

  it("lets the last team win more often, by drawing for it more often", () => {
    const seeds = Array.from({ length: GAMES }, (_, seed) => String(seed));
    const [plain, games] = [false, true].map((hasTwists) => seeds.map((seed) => play(seed, hasTwists)));
    const wins = (all) => all.filter(({ hasLastWon }) => hasLastWon).length;
    const isLasts = games.flatMap(({ last, table }) =>
      table.state.twists.filter((it) => it.turn === 3 && "rival" in it).map(({ side }) => side === last),
    );
    expect(wins(games)).toBeGreaterThan(1.5 * wins(plain));
    expect(isLasts.filter(Boolean).length).toBeGreaterThan(isLasts.length / 2);
  });
});

it.each(FORMATS)("the same moves in %s give the same evidence with and without twists", (format) => {
  const evidence = (setup, moves) => {
    const seen = [];
    playRandomly(format, setup, moves, ({ table, refusal }) => {
      const { twists, finalFrom, rules, ...state } = table.state;
      seen.push(JSON.stringify([refusal, state, table.attempts(), wordsGuessed(table.state)]));
    });
    return seen;
  };
  fc.assert(
    fc.property(randomSetup(format), randomMoves, (setup, moves) => {
      expect(evidence({ ...setup, hasTwists: true }, moves)).toEqual(
        evidence({ ...setup, hasTwists: false }, moves),
      );
    }),
    { seed: 2026, numRuns: 15, endOnFailure: true },
  );
});
