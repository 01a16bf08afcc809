import { describe, expect, it } from "vitest";
import { withText } from "@/lib/engine/protocol/game-text";
import { game, playerOf } from "../../support/scenario";

const hintsIn = (table) => table.attempts().map(({ hints }) => hints);
const supportsIn = (table) => table.attempts().map(({ support }) => support);

describe("hints", () => {
  it("are counted for each word", () => {
    const table = game("hotSeat").start().do("hint").do("hint").guess().guess().do("hint").timeUp();
    expect(hintsIn(table)).toEqual([2, 0, 1]);
  });

  it("count once when teammates ask for the same one, and never land on the next word", () => {
    const table = game("hotSeat").start().do("hint", { number: 1 });
    expect(table.attempt("hint", { number: 1 })).toBe("notNow");
    expect(table.guess().attempt("hint", { showing: 0, number: 2 })).toBe("wordOver");
    expect(hintsIn(table.timeUp())).toEqual([1, 0]);
  });

  it("are refused in the countdown, after the turn, and for drawing and acting", () => {
    expect(game("hotSeat").do("start").attempt("hint")).toBe("notStarted");
    expect(game("hotSeat").start().timeUp().attempt("hint")).toBe("turnOver");
    for (const mode of ["draw", "show"])
      expect(game("hotSeat", { mode }).start().attempt("hint")).toBe("notInFormat");
  });

  it("stay when a mark made before them is undone, since the room has seen them", () => {
    const table = game("race").start().guessedBy("A").do("hint").do("undo").do("resume");
    expect(table.view().turn).toMatchObject({ hints: 1, showings: [{ guessedBy: [] }] });
  });

  it("come back with a word whose mark is undone", () => {
    const table = game("hotSeat").start().do("hint").guess().do("hint").do("hint").do("undo").do("resume");
    expect(table.view().turn.hints).toBe(1);
  });
});

describe("switching support", () => {
  const switchTo = (table, support: string) => table.do("setSupport", { support });

  it("leaves earlier words with the support that they had, even after a correction", () => {
    const table = game("hotSeat", { support: "challenge" }).playTurn(1);
    switchTo(table, "help").playTurn(0).do("correct", { turn: 0, showing: 0, outcome: "passed" });
    expect(supportsIn(table)).toEqual(["challenge", "challenge", "help"]);
  });

  it.each([
    ["plain", "help", ["help", "help"]],
    ["help", "challenge", ["help", "challenge"]],
  ])("from %s to %s records the more helpful for the word in play", (support, next, recorded) => {
    const running = switchTo(game("hotSeat", { support }).start().wait(1), next);
    const paused = switchTo(game("hotSeat", { support }).start().wait(1).do("pause"), next).do("resume");
    for (const table of [running, paused]) expect(supportsIn(table.guess().timeUp())).toEqual(recorded);
  });

  it("records no support that a word was never seen with", () => {
    const unseen = switchTo(game("hotSeat", { support: "help" }).do("start"), "plain")
      .wait(3)
      .timeUp();
    const ended = switchTo(game("hotSeat").start().wait(1).do("pause"), "help").do("endTurn");
    expect([unseen, ended].flatMap(supportsIn)).toEqual(["plain", "plain"]);
  });

  it("is not taken back by Undo, which reaches the mark before it", () => {
    const table = switchTo(game("hotSeat").start().guess(), "help").do("undo").do("resume");
    expect(table.view()).toMatchObject({ support: "help", turn: { showings: [{ outcome: null }] } });
    expect(supportsIn(table.timeUp())).toEqual(["help"]);
  });
});

describe("a view's help", () => {
  const sentences = ["one", "two", "three"].map((text) => ({ text }));
  const stems = [{ text: "It is …", endings: [] }];
  const gameText = {
    names: [],
    words: Array(30).fill({ word: { term: "Wort" }, listing: {}, help: 0, listHelp: 1 }),
    helps: [
      { sentences, stems: [] },
      { sentences: [], stems },
    ],
  };
  const helpFor = (table, viewer?) => withText(table.view(viewer), gameText).help;

  it("is the first sentence, and one more for each hint", () => {
    const table = game("hotSeat", { support: "help" }).start();
    expect(helpFor(table)).toMatchObject({ sentences: [{ text: "one" }], hintsLeft: 2 });
    expect(helpFor(table.do("hint"))).toMatchObject({ sentences: sentences.slice(0, 2), hintsLeft: 1 });
    expect(helpFor(table.do("hint").do("hint"))).toMatchObject({ sentences, hintsLeft: 0 });
  });

  it.each([{ support: "plain" }, { support: "challenge" }, { mode: "draw" }, { mode: "show" }])(
    "is left out with %o",
    (rules) => expect(helpFor(game("hotSeat", { support: "help", ...rules }).start())).toBeNull(),
  );

  it("is hidden from the guesser, and while the turn is paused", () => {
    const table = game("hotSeat", { support: "help" }).start().do("hint");
    expect(helpFor(table, { kind: "player", player: playerOf(table.lineup().at(-1)) })).toBeNull();
    expect(helpFor(table.do("pause"))).toBeNull();
  });

  it("is only the stems for any word on a screen that shows a list's number", () => {
    const table = game("pairs", { sides: ["AB"], support: "help" })
      .start()
      .do("hint");
    expect(helpFor(table)).toEqual({ sentences: [], stems, hintsLeft: 0 });
    expect(table.view().turn.hints).toBe(0);
  });
});
