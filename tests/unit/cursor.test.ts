import { describe, expect, it } from "vitest";
import { followCursor, sheetAfterEdit } from "@/lib/sets/editor/cursor";
import { singleCell } from "@/lib/sets/editor/selection";
import { pairs, sheetOf, withRow } from "../support/sheets";

const sheet = sheetOf("Hund", "Katze", "Maus");
const at = (row: number, column = 1) => singleCell({ row, column });
const rows = (from: number, to: number) => ({
  active: { row: from, column: 0 },
  far: { row: to, column: 2 },
});

describe("when another tab changes the rows, the cursor", () => {
  it.each([
    ["stays on its word when a row above is deleted", ["Katze", "Maus"], 0],
    ["stays on its word when a row above is added", ["Affe", "Hund", "Katze", "Maus"], 2],
    ["stays on its word when the rows are sorted", ["Maus", "Hund", "Katze"], 2],
    ["goes to the empty row when its word is deleted", ["Hund", "Maus"], 2],
  ])("%s", (_, terms, row) => {
    expect(followCursor({ selection: at(1), sheet }, sheetOf(...terms)).selection).toEqual(at(row));
  });

  it("stays in the empty row when a word is added there", () => {
    expect(
      followCursor({ selection: at(3), sheet }, sheetOf("Hund", "Katze", "Maus", "Kuh")).selection,
    ).toEqual(at(4));
  });

  it("keeps a range only while it holds the same words", () => {
    const cursor = { selection: rows(1, 2), sheet };
    expect(followCursor(cursor, sheetOf("Katze", "Maus")).selection).toEqual(rows(0, 1));
    expect(followCursor(cursor, sheetOf("Katze", "Hund", "Maus")).selection).toEqual(at(0, 0));
  });

  it("stays in its column when the translations' column goes", () => {
    const untranslated = { ...sheet, details: { ...sheet.details, translationLanguage: "" } };
    expect(followCursor({ selection: at(1, 2), sheet }, untranslated).selection).toEqual(at(1, 1));
  });

  it("counts a word that was being typed meanwhile as the last row", () => {
    const shown = sheetOf("Affe", "Katze", "Maus");
    const withNewWord = { ...sheet, entries: [...sheet.entries, ...sheetOf("Kuh").entries] };
    expect(pairs(sheetAfterEdit(shown, sheet, withNewWord))).toEqual(["Affe=", "Katze=", "Maus=", "Kuh="]);
    expect(pairs(sheetAfterEdit(shown, sheet, withRow(sheet, 0, { translation: "dog" }))).at(-1)).toBe(
      "Hund=dog",
    );
  });
});
