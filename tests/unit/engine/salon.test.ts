import { describe, expect, it } from "vitest";
import { CONDITIONS, CONDITION_CARDS, POINT_CARDS, TASK_CARDS, taskDeck } from "@/lib/engine/salon-cards";
import { game, playerOf, salon } from "../../support/scenario";

const ALL_MODES = ["explain", "draw", "show"];
const seconds = (table) => table.turn.clock.limitMs / 1000;

describe("the worked turns, as [leader, A, B]", () => {
  it("explain 2: A, then B guessed", () => {
    expect(salon({ task: "explain 2" }).start().guessedBy("A").guessedBy("B").scores()).toEqual([2, 1, 1]);
  });

  it("explain 3: A guessed one, time ran out", () => {
    expect(salon({ task: "explain 3" }).start().guessedBy("A").timeUp().scores()).toEqual([1, 1, 0]);
  });

  it("draw 1: time ran out", () => {
    expect(salon({ task: "draw 1" }).start().timeUp().scores()).toEqual([-1, 0, 0]);
  });

  it("explain 2, roll 3, no verbs: A; then A and B together", () => {
    const table = salon({ task: "explain 2", roll: 3, condition: "noVerbs" });
    expect(table.start().guessedBy("A").guessedBy("AB").scores()).toEqual([6, 2, 1]);
  });

  it("explain 2, roll 5, sing it: A guessed one, time ran out", () => {
    const table = salon({ task: "explain 2", roll: 5, condition: "sing" });
    expect(table.start().guessedBy("A").timeUp().scores()).toEqual([1, 1, 0]);
  });

  it("show 2, roll 6: foul on the first, A guessed the second", () => {
    expect(salon({ task: "show 2", roll: 6 }).start().foul().guessedBy("A").scores()).toEqual([0, 1, 0]);
  });

  it("draw 1, roll 1, dots only: foul", () => {
    expect(salon({ task: "draw 1", roll: 1, condition: "dots" }).start().foul().scores()).toEqual([-2, 0, 0]);
  });
});

describe("the traditional cards", () => {
  it("are 24 tasks", () => {
    expect(taskDeck("traditional", ALL_MODES)).toHaveLength(24);
  });

  it.each([
    ["explain 2", undefined, 35],
    ["explain 2", 3, 20],
    ["explain 3", undefined, 40],
    ["draw 1", undefined, 60],
    ["show 2", undefined, 210],
  ])("give %s, rolled %s, %i seconds", (task, roll, expected) => {
    expect(seconds(salon({ task, roll }))).toBe(expected);
  });

  it("always shorten the time on a roll, and more on a lower one", () => {
    for (const { seconds, rolled } of TASK_CARDS) {
      expect(Math.max(...rolled)).toBeLessThan(seconds);
      expect(rolled.toSorted((a, b) => a - b)).toEqual(rolled);
    }
  });

  it.each(ALL_MODES)("are 8 conditions to %s", (mode) => {
    expect(CONDITIONS.filter((condition) => CONDITION_CARDS[condition].mode === mode)).toHaveLength(8);
  });

  it.each([
    ["explain 1", "noVerbs", 2],
    ["explain 1", "sing", 1],
    ["explain 1", "sayHat", 2],
    ["draw 1", "rectangles", 2],
    ["draw 1", "ovals", 2],
    ["draw 1", "otherHand", 1],
    ["show 1", "fists", 2],
    ["show 1", "seated", 1],
    ["show 1", "smiling", 1],
    ["show 1", "eyesCovered", 2],
  ])("pay for %s with %s: %i on top of the card", (task, condition, points) => {
    expect(salon({ task, condition }).start().guessedBy("A").scores()[0]).toBe(2 + points);
  });

  it("count points with 24 of +1/+5 and 8 of −1/−3", () => {
    expect(POINT_CARDS.map(({ faces, copies }) => `${copies} of ${faces.join("/")}`)).toEqual([
      "24 of 1/5",
      "8 of -1/-3",
    ]);
  });
});

describe("Salon", () => {
  it("is started by whoever was named or drawn", () => {
    const table = game("salon", { sides: ["A", "B", "C"], firstSide: 2 })
      .playTurn()
      .playTurn();
    expect(table.pastLineups()).toEqual(["C>AB", "A>CB"]);
  });

  it.each([
    [1, 2],
    [3, 2],
    [4, 1],
    [6, 1],
  ])("pays a roll of %i with %i", (roll, points) => {
    expect(salon({ task: "explain 1", roll }).start().guessedBy("A").scores()[0]).toBe(2 + points);
  });

  it("takes the gambles in either order, with the same result", () => {
    const one = salon({ task: "draw 2" }).do("roll").do("drawCondition");
    const other = salon({ task: "draw 2" }).do("drawCondition").do("roll");
    expect(one.turn).toEqual(other.turn);
  });

  it("allows each gamble once, and none after a word is seen", () => {
    const table = salon({ task: "explain 1" }).do("roll").do("drawCondition");
    expect([table.attempt("roll"), table.attempt("drawCondition")]).toEqual([
      "alreadyRolled",
      "alreadyHasCondition",
    ]);
    const started = salon({ task: "explain 1" }).start();
    expect([started.attempt("roll"), started.attempt("drawCondition")]).toEqual(["notNow", "notNow"]);
  });

  it("rolls the same again after an undo", () => {
    const table = salon({ task: "explain 1" }).do("roll");
    const { roll } = table.turn;
    expect(table.do("undo").wait(7).do("roll").turn.roll).toBe(roll);
  });

  it("takes a point for each foul", () => {
    expect(salon({ task: "explain 3" }).start().foul().foul().guessedBy("A").scores()[0]).toBe(2 - 1 - 2);
  });

  it("never lets the leader score as a guesser", () => {
    expect(
      salon({ task: "explain 1" })
        .start()
        .attempt("guess", { by: [0] }),
    ).toBe("cannotGuess");
  });

  it("shrinks a task to the words that are left", () => {
    const table = salon({ task: "explain 4", words: 2 });
    expect(table.turn.task.words).toBe(2);
    expect(table.start().guessedBy("A").guessedBy("A").scores()).toEqual([2, 2, 0]);
  });

  it("turns a card with no playable word into an explain card", () => {
    const table = game("salon", {
      sides: ["A", "B"],
      words: Array(9).fill({ drawable: false, showable: false }),
    }).playOut();
    expect(new Set(table.state.past.map(({ task }) => task.mode))).toEqual(new Set(["explain"]));
    expect(Math.max(...table.state.past.map(({ clock }) => clock.limitMs))).toBe(50_000);
  });

  it("ends when the task deck is empty, having dealt each card once", () => {
    const { past } = game("salon", { sides: [..."ABCDE"] }).playOut().state;
    expect(past.map(({ task }) => `${task.mode} ${task.words}`).sort()).toEqual(
      taskDeck("traditional", ALL_MODES)
        .map(({ mode, words }) => `${mode} ${words}`)
        .sort(),
    );
  });

  it("ends when the hat is empty", () => {
    const table = game("salon", { sides: ["A", "B"], words: 5 }).playOut(4);
    expect(table.outcomes()).toEqual(Array(5).fill("guessed"));
  });

  it("outside Traditional, reshuffles the deck until everyone has led equally often", () => {
    expect(game("salon", { sides: [..."ABCDE"], isTraditional: false }).playOut().state.past).toHaveLength(
      25,
    );
  });

  it("deals every condition before it reshuffles their deck", () => {
    const table = game("salon", { sides: ["A", "B"], salon: { modes: ["explain"] } });
    const drawn = Array.from(
      { length: 9 },
      () => table.do("turnCard").do("drawCondition").playTurn().state.past.at(-1).condition,
    );
    expect(new Set(drawn.slice(0, 8)).size).toBe(8);
    expect(drawn.slice(0, 8)).toContain(drawn[8]);
  });

  it("leaves out unticked modes and conditions", () => {
    const table = game("salon", {
      sides: ["A", "B"],
      salon: { modes: ["show"], conditions: ["sing", "seated"] },
    });
    expect(table.do("turnCard").do("drawCondition").turn).toMatchObject({
      task: { mode: "show" },
      condition: "seated",
    });
    expect(salon({ task: "explain 1", salon: { conditions: [] } }).attempt("drawCondition")).toBe(
      "noConditions",
    );
  });

  it("shares a tie", () => {
    const table = salon({ task: "explain 2" }).start().guessedBy("A").guessedBy("A");
    expect(table.view().sides.map(({ place }) => place)).toEqual([1, 1, 3]);
  });

  it("in teams, has one player lead and the other teams guess", () => {
    const table = game("salon", { preset: "standard", sides: ["AB", "CD", "EF"] });
    expect(table.lineup()).toBe("A>CDEF");
    const [attempt] = table.start().guessedBy("E").do("finish").attempts();
    expect(attempt.players.filter(({ scored }) => scored).map(({ player }) => player)).toEqual(
      [..."AEF"].map(playerOf),
    );
  });

  it("swaps a passed word for another where passing is allowed", () => {
    expect(salon({ task: "explain 1", passes: 1 }).start().pass().guessedBy("B").scores()).toEqual([2, 0, 1]);
  });

  it("takes no points with penalties off", () => {
    expect(salon({ task: "explain 2", hasPenalties: false }).start().foul().timeUp().scores()).toEqual([
      0, 0, 0,
    ]);
  });

  it("halves the draw and show times in Standard, and not the explain times", () => {
    const times = ["explain 2", "draw 1", "show 2"].map((task) =>
      seconds(salon({ task, preset: "standard" })),
    );
    expect(times).toEqual([35, 30, 105]);
  });

  it("leaves less time after a roll even at the quickest pace", () => {
    const options = { task: "explain 1", salon: { pace: 0.25 } };
    expect(seconds(salon({ ...options, roll: 6 }))).toBeLessThan(seconds(salon(options)));
  });
});
