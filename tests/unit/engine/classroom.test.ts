import { describe, expect, it } from "vitest";
import { estimate } from "@/lib/engine/estimate";
import { seatingFault } from "@/lib/engine/new-table";
import { presetRules } from "@/lib/engine/presets";
import { game, playerOf } from "../../support/scenario";

const player = (letter) => ({ player: playerOf(letter) });
const circles = (count) => ({ kind: "circles", circles: count });
const minutes = (count, bellAt = null) => ({ kind: "time", minutes: count, bellAt });

describe("the teacher", () => {
  it("adjusts a score", () => {
    expect(game("hotSeat").playTurn(1).do("adjust", { side: 0, points: -3 }).scores()).toEqual([-2, 0]);
  });

  it("skips a player, whose teammate steps in and who waits for their next turn", () => {
    const table = game("hotSeat", { ending: circles(3) })
      .do("skip", player("A"))
      .playOut();
    expect(table.pastLineups().filter((_, index) => index % 2 === 0)).toEqual(["AC>B", "AB>C", "BC>A"]);
  });

  it("skips a player who has no teammate, at no cost to them", () => {
    const table = game("salon", { sides: [..."ABC"] })
      .do("turnCard")
      .do("skip", player("A"));
    expect([table.lineup(), table.scores()]).toEqual(["B>AC", [0, 0, 0]]);
  });

  it("swaps in another player, and the first still gets a turn", () => {
    const table = game("personal", { sides: [..."ABC"], ending: circles(1) })
      .do("swap", player("C"))
      .playOut();
    expect(table.pastLineups()).toEqual(["C>A", "A>B", "B>C"]);
  });

  it("swaps the guesser in Personal, who then scores", () => {
    const table = game("personal", { sides: [..."ABC"] }).do("swap", { ...player("C"), asGuesser: true });
    expect(table.playTurn(1).scores()).toEqual([1, 0, 1]);
  });

  it("changes one seat in Race and leaves the others", () => {
    const table = game("race", { sides: ["AB", "CD"] }).do("swap", player("D"));
    expect([table.lineup(), table.playTurn().lineup()]).toEqual(["B>A C>D", "B>A C>D"]);
  });

  it("adds a late arrival to the smallest team", () => {
    expect(
      game("hotSeat", { sides: ["ABC", "DE"] })
        .do("join", player("F"))
        .sides(),
    ).toEqual(["ABC", "DEF"]);
  });

  it("does not owe a late arrival the turns that they missed", () => {
    const table = game("hotSeat", { sides: ["AB", "CDF"], ending: circles(9) });
    for (let i = 0; i < 12; i++) table.playTurn();
    const seats = table
      .do("join", player("E"))
      .playOut()
      .pastLineups()
      .filter((_, i) => i >= 12 && i % 2 === 0);
    expect(seats).toEqual(["BE>A", "AE>B", "AB>E"]);
  });

  it("uses up the card of a leader who is skipped", () => {
    const cards = (table) => table.view().progress.cardsLeft;
    expect(
      cards(
        game("salon", { sides: [..."ABC"] })
          .do("turnCard")
          .do("skip", player("A")),
      ),
    ).toBe(23);
  });

  it("hands a skipped warm-up to someone else", () => {
    const table = game("personal", { sides: [..."ABC"], hasWarmUp: true }).do("skip", player("A"));
    expect([table.lineup(), table.turn.isWarmUp]).toEqual(["B>C", true]);
  });

  it("costs a Salon leader nothing by ending the game in their turn", () => {
    expect(
      game("salon", { sides: [..."AB"] })
        .start()
        .wait(2)
        .do("finish")
        .scores(),
    ).toEqual([0, 0]);
  });

  it("gives a late arrival a turn in the same circle", () => {
    const table = game("salon", { sides: [..."AB"], ending: circles(1) })
      .playTurn()
      .do("join", player("C"))
      .playOut();
    expect(table.pastLineups()).toEqual(["A>B", "B>AC", "C>AB"]);
  });

  it("keeps Pairs to at most one trio as players come and go", () => {
    const table = game("pairs", { sides: ["AB", "CD"] });
    expect(table.do("join", player("E")).sides()).toEqual(["ABE", "CD"]);
    expect(table.do("join", player("F")).sides()).toEqual(["AB", "CD", "FE"]);
    expect(table.do("leave", player("C")).sides()).toEqual(["ABD", "", "FE"]);
    expect(table.do("leave", player("F")).sides()).toEqual(["AB", "", "ED"]);
  });

  it("drops a leaver, who keeps their points and can come back", () => {
    const table = game("personal", { sides: [..."ABC"] })
      .playTurn(2)
      .do("leave", player("B"));
    expect([table.lineup(), table.scores()]).toEqual(["C>A", [2, 2, 0]]);
    expect(table.do("join", player("B")).sides()).toEqual(["A", "B", "C"]);
  });

  it("cannot drop the last two players", () => {
    expect(game("personal", { sides: [..."AB"] }).attempt("leave", player("A"))).toBe("tooFewPlayers");
  });

  it("ends a game in mid-turn and keeps what was played", () => {
    const table = game("hotSeat").start().guess(2).wait(4).do("finish");
    expect([table.turn, table.outcomes()]).toEqual([null, ["guessed", "guessed", "timedOut"]]);
  });

  it("plays on after the end, to even out the circle or for one more", () => {
    const table = game("hotSeat").playTurn().do("finish");
    expect(table.do("playOn").playOut().state.past).toHaveLength(2);
    expect(table.do("playOn").playOut().state.past).toHaveLength(4);
  });
});

describe("a game against the bell", () => {
  const FIVE_TEAMS = ["AB", "CD", "EF", "GH", "IJ"];
  const playWithChangeovers = (table, seconds) => {
    while (table.turn) table.wait(seconds).playTurn(1);
    return table;
  };

  it.each([5, 8, 10, 20])("gives every team the same number of turns within %i minutes", (count) => {
    const table = playWithChangeovers(
      game("hotSeat", { sides: FIVE_TEAMS, ending: minutes(count, count * 60_000) }),
      18,
    );
    expect(new Set(table.scores()).size).toBe(1);
    expect(table.now / 60_000).toBeLessThanOrEqual(count);
    expect(table.now / 60_000).toBeGreaterThan(count - 4);
  });

  it("gives the turns of one circle the same length", () => {
    const table = playWithChangeovers(game("hotSeat", { sides: FIVE_TEAMS, ending: minutes(5) }), 25);
    expect(table.state.past.map(({ clock }) => clock.limitMs)).toEqual(Array(5).fill(35_000));
  });

  it("is over once the bell has rung during play", () => {
    expect(game("race", { ending: minutes(30, 120_000) }).playOut().now).toBeLessThan(140_000);
  });

  it("refills an empty hat", () => {
    expect(
      game("hotSeat", { words: 2, ending: minutes(10) })
        .playTurn(2)
        .playTurn(2)
        .scores(),
    ).toEqual([2, 2]);
  });

  it("starts its minutes when play starts, and does not count a night's break", () => {
    const table = game("hotSeat", { ending: minutes(10) })
      .wait(86_400)
      .playTurn()
      .wait(86_400)
      .playTurn();
    // Two turns of 53 seconds, and two minutes for the break.
    expect(table.state.spentMs).toBe(226_000);
  });

  it.each([
    ["the same bell a day later", 86_400 - 1200, 30],
    ["its minutes at another time of day", 86_400 + 20_000, 10],
    ["its minutes when it is started just after the bell", 700, 10],
  ])("goes by %s", (_, seconds, left) => {
    const table = game("race", { ending: minutes(10, 600_000) })
      .wait(seconds)
      .start();
    expect(table.view().progress.minutesLeft).toBe(left);
  });
});

describe("the options", () => {
  it("give a warm-up turn that scores nothing, keeps its words in the hat and writes no attempts", () => {
    const table = game("hotSeat", { hasWarmUp: true }).playTurn(3);
    expect([table.scores(), table.hat().length, table.attempts(), table.lineup()]).toEqual([
      [0, 0],
      30,
      [],
      "BC>A",
    ]);
  });

  it("allow free passing, and a pass marked as an unknown word", () => {
    const table = game("hotSeat", { passes: null })
      .start()
      .pass()
      .pass()
      .do("pass", { isUnknown: true })
      .timeUp();
    expect(table.attempts().map(({ unknown }) => unknown)).toEqual([false, false, true, false]);
  });

  it("hold the game for the word preview", () => {
    const table = game("race", { preset: "quick", words: 3 });
    expect([table.view().preview.sort(), table.attempt("start")]).toEqual([[0, 1, 2], "notNow"]);
    expect(table.do("endPreview").start().view().preview).toBeNull();
  });

  it("keep the word in play in a bank that does not change from word to word", () => {
    const table = game("threeRounds", { hasWordBank: true, words: 100 }).start();
    const bank = table.view().turn.wordBank;
    for (let i = 0; i < 9; i++)
      expect([table.guess().view().turn.wordBank, bank.includes(table.slip)]).toEqual([bank, true]);
  });

  it("show the preview and the bank in an order that does not give away list numbers", () => {
    const table = game("pairs", { sides: ["AB"], hasPreview: true, hasWordBank: true, words: 14 });
    const { preview } = table.view();
    expect(preview).not.toEqual(preview.toSorted((a, b) => a - b));
    expect(table.do("endPreview").start().view().turn.wordBank).toEqual(preview);
  });

  it("replace the scores with a shared target", () => {
    const view = game("hotSeat", { target: 10 }).playTurn(2).playTurn(3).view();
    expect([view.goal, view.sides.map(({ score }) => score)]).toEqual([
      { target: 10, reached: 5 },
      [null, null],
    ]);
  });

  it("show just the top three", () => {
    const table = game("hotSeat", { sides: ["AB", "CD", "EF", "GH"], showsTopThree: true });
    table.playTurn(1).playTurn(4).playTurn(3).playTurn(2);
    expect(table.view().sides.map(({ score }) => score)).toEqual([null, 4, 3, 2]);
  });

  it("name a reading partner, who sees the word and does not guess", () => {
    const table = game("salon", { sides: [..."ABC"], hasReadingPartner: true }).start();
    expect(table.lineup()).toBe("A>B");
    expect(table.view({ kind: "player", ...player("C") }).turn.word).toBe(table.slip);
    expect(table.attempt("guess", { by: [2] })).toBe("cannotGuess");
  });
});

describe("the presets", () => {
  it("make Quick ten minutes of Race with a preview", () => {
    expect(presetRules("quick", "race", 30)).toMatchObject({ ending: minutes(10), hasPreview: true });
  });

  it("give Beginners help, free passing, no penalties or conditions, and half as much time again", () => {
    expect(presetRules("beginners", "hotSeat", 30)).toMatchObject({
      support: "help",
      passes: null,
      hasPenalties: false,
      turnSeconds: 90,
      salon: { conditions: [], pace: 1.5 },
      hasPreview: true,
    });
  });

  it("give Standard 40-second sport turns, and Salon in teams", () => {
    expect(presetRules("standard", "pairs", 30)).toMatchObject({ turnSeconds: 40, salon: { inTeams: true } });
  });
});

describe("extra time", () => {
  it.each([
    ["pairs", ["AB", "CD"], "A", 30],
    ["pairs", ["AB", "CD"], "B", 30],
    ["pairs", ["AB", "CD"], "C", 20],
    ["hotSeat", ["ABC", "DEF"], "A", 90],
    ["hotSeat", ["ABC", "DEF"], "B", 60],
    ["race", ["ABC", "DEF"], "D", 45],
  ])("in %s with %j, for %s, makes the first turn %i s", (format, sides, letter, seconds) => {
    const played = game(format, { sides });
    const usual = played.turn.clock.limitMs;
    played.state.unhurried = [playerOf(letter)];
    expect(played.start().turn.clock.limitMs).toBe(seconds * 1000);
    expect(played.do("undo").turn.clock.limitMs).toBe(usual);
  });
});

describe("the start page", () => {
  it("says how long a game takes and how many turns each student gets", () => {
    // 4 teams × 2 circles × (60 s + 23 s) is 11 minutes; two seats for teams of 7 and 8.
    expect(estimate(presetRules("standard", "hotSeat", 30), [8, 8, 7, 7], 40)).toEqual({
      minutes: 11,
      turnsEach: [0, 1],
    });
    expect(estimate(presetRules("traditional", "personal", 6), Array(6).fill(1), 100)).toEqual({
      minutes: 18,
      turnsEach: [5, 5],
    });
  });

  it.each([
    ["hotSeat", [5], "tooFewSides"],
    ["hotSeat", Array(9).fill(2), "tooManyTeams"],
    ["hotSeat", [3, 1], "sideTooSmall"],
    ["pairs", [2, 4], "sideTooLarge"],
    ["pairs", [3], undefined],
    ["pairs", Array(84).fill(2), "tooManyTurns"],
  ])("checks the sides of %s: %j", (format, sizes, fault) => {
    expect(seatingFault(presetRules("standard", format, 6), sizes)).toBe(fault);
  });
});
