import { describe, expect, it } from "vitest";
import { carryMends } from "@/app/_ui/list-preview/carry-mends";
import { applyMends, withMend, type Mend, type RowMend } from "@/app/_ui/list-preview/mends";
import { textSheet } from "@/lib/import/text/text-sheet";

const rowsOf = (lines: string[]) => textSheet(lines.join("\n"), "words", " - ").sheet.rows;

function typed(...lines: string[]) {
  let rows = rowsOf(lines);
  let mends: RowMend[] = [];
  const list = {
    mend(index: number, mend: Mend) {
      mends = withMend(mends, rows[index]!, index, mend);
      return list;
    },
    retype(...next: string[]) {
      const before = rows;
      rows = rowsOf(next);
      mends = carryMends(mends, before, rows);
      return list;
    },
    ticked: () => applyMends(rows, mends).flatMap(({ aside, cells }) => (aside ? [] : cells.join("="))),
  };
  return list;
}

describe("a correction in the preview", () => {
  const corrected = () => typed("Hund - dog", "Katze - cta", "Maus - mouse").mend(1, { cells: { 1: "cat" } });

  it("stays when a line above is deleted or added", () => {
    expect(corrected().retype("Katze - cta", "Maus - mouse").ticked()).toEqual(["Katze=cat", "Maus=mouse"]);
    expect(corrected().retype("Kuh - cow", "", "Hund - dog", "Katze - cta").ticked()).toEqual([
      "Kuh=cow",
      "Hund=dog",
      "Katze=cat",
    ]);
  });

  it("follows a line that is cut and pasted elsewhere", () => {
    const list = corrected().retype("Hund - dog", "Maus - mouse");
    expect(list.ticked()).toEqual(["Hund=dog", "Maus=mouse"]);
    expect(list.retype("Hund - dog", "Maus - mouse", "Katze - cta").ticked()).toContain("Katze=cat");
  });

  it("stays when another cell of its line is retyped", () => {
    expect(corrected().retype("Hund - dog", "die Katze - cta", "Maus - mouse").ticked()).toContain(
      "die Katze=cat",
    );
    expect(
      typed("Hnud")
        .mend(0, { cells: { 1: "dog" } })
        .retype("Hud")
        .retype("Hund")
        .ticked(),
    ).toEqual(["Hund=dog"]);
  });

  it("gives way when its own cell is retyped, and a later correction does not bring it back", () => {
    const list = corrected().retype("Hund - dog", "Katze - kitten", "Maus - mouse");
    expect(list.ticked()).toContain("Katze=kitten");
    expect(list.mend(1, { cells: { 0: "Kätzchen" } }).ticked()).toContain("Kätzchen=kitten");
  });

  it("does not pass to another word typed in its place", () => {
    expect(
      typed("der Hund")
        .mend(0, { cells: { 1: "dog" } })
        .retype("der Baum")
        .ticked(),
    ).toEqual(["der Baum"]);
  });

  it("tells equal lines apart", () => {
    const twins = () =>
      typed("Kuh - cow", "Hund - dog", "Maus - mouse", "Hund - dog").mend(3, { isIncluded: false });
    expect(twins().retype("Hund - dog", "Maus - mouse", "Hund - dog").ticked()).toEqual([
      "Hund=dog",
      "Maus=mouse",
    ]);
    expect(twins().retype("Kuh - cow", "Hund - dog", "Maus - mouse").ticked()).toContain("Hund=dog");
  });
});
