import { expect, it } from "vitest";
import { sideKeys } from "@/app/_play/shared/side-keys";
import { game, playerOf } from "../../support/scenario";

/** Each player's key in a Salon of these letters, after the late arrivals have joined. */
function keysOf(dealt: string, late: string) {
  const table = game("salon", { sides: [...dealt] });
  for (const letter of late) table.do("join", { player: playerOf(letter) });
  const names = table.sides();
  return Object.fromEntries(
    sideKeys(table.view(), (side) => names[side], "en").map(({ side, key }) => [names[side], key]),
  );
}

it("numbers a Salon by the alphabet, and puts a late arrival last", () => {
  expect(keysOf("DBC", "A")).toEqual({ B: "1", C: "2", D: "3", A: "4" });
});

it("keeps keys of one digit when a tenth and an eleventh player arrive", () => {
  expect(keysOf("CDEFGHIJK", "AB")).toEqual({ ...keysOf("CDEFGHIJK", ""), A: "0", B: undefined });
});

it("gives two digits to a class of ten or more", () => {
  expect(keysOf("BCDEFGHIJK", "A")).toMatchObject({ B: "01", K: "10", A: "11" });
});
