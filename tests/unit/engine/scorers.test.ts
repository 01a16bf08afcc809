import { expect, it } from "vitest";
import { viewFor } from "@/lib/engine/view";
import { game, playerOf } from "../../support/scenario";

const player = (letter: string) => ({ player: playerOf(letter) });
/** A and B have one word, and the turn is over. */
const afterAWord = (...others: string[]) =>
  game("pairs", { sides: ["AB", ...others] })
    .start()
    .guess()
    .do("endTurn");
const result = (table) =>
  viewFor(table.do("finish").state, { kind: "screen" }).sides.map(
    ({ scorers, score }) => `${scorers.map((it) => "ABCDEFG"[it]).join("")} ${score}`,
  );

it("credits a pair's points to both, although one left and the other joined another pair", () => {
  expect(result(afterAWord("CD").do("leave", player("A")))).toEqual(["AB 1", "CDB 0"]);
});

it("does not credit a new partner who never played for the pair", () => {
  expect(result(afterAWord("CDE").do("leave", player("A")))).toEqual(["AB 1", "CD 0"]);
});

it("credits the pair when the leaver has come back with another partner", () => {
  const table = afterAWord("CD", "EFG").do("leave", player("A")).do("leave", player("B"));
  expect(result(table.do("join", player("A")))[0]).toBe("AB 1");
});
