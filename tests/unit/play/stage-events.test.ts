import { expect, it } from "vitest";
import { eventsBetween } from "@/app/_play/projector/effects/stage-events";
import { game } from "../../support/scenario";

function eventsOf(table, move: () => unknown, lastLeader?: number) {
  const before = table.view();
  move();
  return eventsBetween(before, table.view(), lastLeader);
}

it("sends a guessed word to its team, and tells a pass from a foul", () => {
  const table = game("hotSeat").start();
  const word = table.slip;
  expect(eventsOf(table, () => table.guess())).toEqual([{ kind: "guess", side: 0, word }]);
  expect(eventsOf(table, () => table.pass())).toEqual([{ kind: "pass" }]);
  expect(eventsOf(table, () => table.foul())).toEqual([{ kind: "foul" }]);
});

it("sends one slip to each team of a race as it gets the word", () => {
  const table = game("race", { sides: ["AB", "CD", "EF"] }).start();
  expect(eventsOf(table, () => table.guessedBy("E"))).toMatchObject([{ kind: "guess", side: 2 }]);
  expect(eventsOf(table, () => table.guessedBy("A"))).toMatchObject([{ kind: "guess", side: 0 }]);
});

it("calls it an overtake when a team goes past the last leader, but not when it draws level", () => {
  const table = game("hotSeat").playTurn(1).start();
  expect(eventsOf(table, () => table.guess(), 0)).toMatchObject([{ kind: "guess" }]);
  expect(eventsOf(table, () => table.guess(), 0)).toMatchObject([
    { kind: "guess" },
    { kind: "overtake", side: 1 },
  ]);
});

it("makes nothing of an undo", () => {
  const table = game("hotSeat").playTurn(1).start().guess(2).do("undo");
  expect(eventsOf(table, () => table.do("undo"), 1)).toEqual([]);
});
