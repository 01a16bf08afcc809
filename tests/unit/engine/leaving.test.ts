import { describe, expect, it } from "vitest";
import { viewFor } from "@/lib/engine/view";
import { game, playerOf } from "../../support/scenario";

const player = (letter: string) => ({ player: playerOf(letter) });
const outcomes = (table) => table.attempts().map(({ outcome }) => outcome);
const personal = (letters = "ABC") => game("personal", { sides: [...letters] });

describe("a player who leaves in mid-turn", () => {
  it.each(["explainers", "guessers"])("stops it as the only one of its %s, and no word is missed", (role) => {
    const table = personal().start().guess().wait(5);
    table.do("leave", { player: table.state.turn.lineups[0][role][0] });
    expect(table.state.turn).toMatchObject({ phase: "review", clock: { since: null } });
    expect(outcomes(table.wait(60))).toEqual(["guessed"]);
  });

  it("hands a turn with no word played to their partner", () => {
    const table = game("pairs", { sides: ["ABC", "DE"] })
      .start()
      .wait(5);
    table.do("leave", player("A"));
    expect(table.state.turn).toMatchObject({ number: 0, phase: "ready", lineups: [{ explainers: [1] }] });
    expect(outcomes(table)).toEqual([]);
  });

  it("does not stop a turn that they were only listening to", () => {
    const table = game("pairs", { sides: ["ABC", "DE", "FG"] }).start();
    expect(table.do("leave", player("G")).state.turn.phase).toBe("playing");
  });

  it("leaves the turn running if they are refused", () => {
    const table = personal("AB").start();
    expect(table.attempt("leave", player("A"))).toBe("tooFewPlayers");
    expect(table.state.turn.phase).toBe("playing");
  });
});

it("ends a game of two when one is withdrawn, and offers no further circle", () => {
  const table = personal("AB").start().guess().wait(5).do("withdraw", player("A"));
  expect(table.state).toMatchObject({ turn: null, away: [0] });
  expect(outcomes(table)).toEqual(["guessed"]);
  expect(viewFor(table.state, { kind: "screen" }).canPlayOn).toBe(false);
  expect(table.do("withdraw", player("B")).state.away).toEqual([0, 1]);
});
