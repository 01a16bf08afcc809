import { describe, expect, it } from "vitest";
import { followCursor, setAfterEdit } from "@/lib/sets/editor/cursor";
import { singleCell } from "@/lib/sets/editor/selection";
import { pairs, editedSetOf, withRow } from "../support/edited-sets";

const editedSet = editedSetOf("Hund", "Katze", "Maus");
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
    expect(followCursor({ selection: at(1), editedSet }, editedSetOf(...terms)).selection).toEqual(at(row));
  });

  it("stays in the empty row when a word is added there", () => {
    expect(
      followCursor({ selection: at(3), editedSet }, editedSetOf("Hund", "Katze", "Maus", "Kuh")).selection,
    ).toEqual(at(4));
  });

  it("keeps a range only while it holds the same words", () => {
    const cursor = { selection: rows(1, 2), editedSet };
    expect(followCursor(cursor, editedSetOf("Katze", "Maus")).selection).toEqual(rows(0, 1));
    expect(followCursor(cursor, editedSetOf("Katze", "Hund", "Maus")).selection).toEqual(at(0, 0));
  });

  it("stays in its column when the translations' column goes", () => {
    const untranslated = { ...editedSet, details: { ...editedSet.details, translationLanguage: "" } };
    expect(followCursor({ selection: at(1, 2), editedSet }, untranslated).selection).toEqual(at(1, 1));
  });

  it("counts a word that was being typed meanwhile as the last row", () => {
    const shown = editedSetOf("Affe", "Katze", "Maus");
    const withNewWord = { ...editedSet, entries: [...editedSet.entries, ...editedSetOf("Kuh").entries] };
    expect(pairs(setAfterEdit(shown, editedSet, withNewWord))).toEqual(["Affe=", "Katze=", "Maus=", "Kuh="]);
    expect(pairs(setAfterEdit(shown, editedSet, withRow(editedSet, 0, { translation: "dog" }))).at(-1)).toBe(
      "Hund=dog",
    );
  });
});
