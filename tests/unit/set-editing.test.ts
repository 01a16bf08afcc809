import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BLANK_ENTRY } from "@/lib/sets/entry";
import { LEVELS } from "@/lib/text/level";
import { fillFrom, findText, moveRows, replaceText, sortRows } from "@/lib/sets/editor/bulk-edits";
import { editorColumns } from "@/lib/sets/editor/cells";
import { applyChanges, diff } from "@/lib/sets/editor/changes";
import { copyRange, pasteCells, readCells, readPairs } from "@/lib/sets/editor/clipboard";
import { inspector } from "@/lib/sets/editor/findings";
import { editBetween, rebase } from "@/lib/sets/editor/rebase";
import { pairs, editedSetOf, withRow } from "../support/edited-sets";

const RUNS = { seed: 4, numRuns: 300 };
const columns = editorColumns(editedSetOf());
const range = (top: number, bottom = top, first = 0, last = first) => ({ top, bottom, first, last });
const anyEditedSet = fc
  .uniqueArray(fc.tuple(fc.constantFrom(..."abcdefgh"), fc.constantFrom("", "x", "y")), {
    selector: ([id]) => id,
  })
  .map((rows) => editedSetOf(...rows.map((row) => row.join("="))));

describe("changes", () => {
  it("lead from any set to any other", () => {
    const property = fc.property(anyEditedSet, anyEditedSet, (from, to) => {
      expect(applyChanges(from, diff(from, to))).toEqual(to);
    });
    fc.assert(property, RUNS);
  });

  it("do nothing more when they are made a second time", () => {
    const property = fc.property(anyEditedSet, anyEditedSet, (from, to) => {
      expect(rebase(editBetween(from, to), to)).toEqual({ editedSet: to, conflicts: [] });
    });
    fc.assert(property, RUNS);
  });

  it("keep the other side's rows, or else report them", () => {
    const property = fc.property(anyEditedSet, anyEditedSet, anyEditedSet, (base, mine, theirs) => {
      const { editedSet, conflicts } = rebase(editBetween(base, mine), theirs);
      const settled = conflicts.map(({ toTheirs }) => toTheirs).reduce(applyChanges, editedSet);
      const theirNews = pairs(theirs).filter((pair) => !pairs(base).includes(pair) && !pair.endsWith("="));
      expect(pairs(settled)).toEqual(expect.arrayContaining(theirNews));
    });
    fc.assert(property, RUNS);
  });

  it("name only the cell that changed", () => {
    const editedSet = editedSetOf("Hund=dog", "Katze=cat");
    expect(diff(editedSet, withRow(editedSet, 1, { level: "hard" }))).toEqual({
      details: {},
      rows: [{ id: "Katze", level: "hard" }],
      removed: [],
      placed: [],
    });
  });
});

describe("the clipboard", () => {
  it("brings every field back", () => {
    const text = fc.stringMatching(/^[a-c"'=;\\,ä猫-]{1,6}$/u);
    const entry = fc.record({
      term: text,
      translation: text,
      example: text,
      related: fc.array(text, { maxLength: 3 }),
      pictureId: fc.option(fc.uuid()),
      level: fc.constantFrom(...LEVELS),
      drawable: fc.boolean(),
    });
    const property = fc.property(fc.array(entry, { minLength: 1 }), (rows) => {
      const entries = rows.map((row) => ({ ...BLANK_ENTRY, ...row, id: "" }));
      const copied = copyRange(entries, columns, range(0, rows.length - 1, 0, columns.length - 1));
      expect(pasteCells([], columns, range(0), readCells(copied)).entries).toMatchObject(rows);
    });
    fc.assert(property, RUNS);
  });

  it("reads a spreadsheet's cell of two lines, and leaves other quotes alone", () => {
    const cells = readCells('Hund\t"dog\n""hound"""\r\n"Hallo"\t"hi\r\n');
    expect(pairs(pasteCells([], columns, range(0), cells))).toEqual(['Hund=dog; "hound"', '"Hallo"="hi']);
  });

  it("splits a typed list only when every line is a pair", () => {
    expect(readPairs("Hund - dog\n\nE-Mail = e-mail")).toEqual([
      ["Hund", "dog"],
      ["E-Mail", "e-mail"],
    ]);
    expect(readPairs("gehen - ging\nHund")).toEqual([["gehen - ging"], ["Hund"]]);
  });

  it("fills a selection with one cell", () => {
    const { entries } = editedSetOf("a", "b");
    expect(pairs(pasteCells(entries, columns, range(0, 2, 1), [["x"]]))).toEqual(["a=x", "b=x"]);
  });

  it("reports what it cannot place", () => {
    const at = range(0, 0, columns.length - 1);
    expect(pasteCells(editedSetOf("a").entries, columns, at, [["perhaps", "more"]]).skipped).toEqual([
      { row: 0, text: "perhaps" },
      { row: 0, text: "more" },
    ]);
  });

  it("refuses more rows than a set holds", () => {
    expect(() => pasteCells([], columns, range(0), readCells("a\n".repeat(5001)))).toThrow("tooManyWords");
  });
});

describe("bulk edits", () => {
  const { entries } = editedSetOf("Zebra=zebra", "Äffin=ape", "Bär=bear (a.k.a.)");
  const terms = (rows: typeof entries) => rows.map(({ term }) => term).join(" ");

  it("sort by the language's alphabet", () => {
    expect(terms(sortRows(entries, "term", "de"))).toBe("Äffin Bär Zebra");
    expect(terms(sortRows(entries, "term", "sv"))).toBe("Bär Zebra Äffin");
  });

  it("move, fill and replace", () => {
    expect(terms(moveRows(entries, range(0, 1), 1))).toBe("Bär Zebra Äffin");
    expect(pairs({ entries: fillFrom(entries, columns, range(0, 1, 1), entries[0]) })[1]).toBe("Äffin=zebra");
    expect(replaceText(entries, columns, range(0, 2, 1), "(a.k.a.)", "$&")[2]?.translation).toBe("bear $&");
  });

  it("find a word without its accents, going round at the end", () => {
    expect(findText(entries, columns, { row: 2, column: 0 }, "affin")).toEqual({ row: 1, column: 0 });
    expect(findText(entries, columns, { row: 0, column: 0 }, "simple")).toBeUndefined();
  });
});

it("finds rows that need a look", () => {
  const editedSet = withRow(editedSetOf("Hund=dog", "=cat", "Hund=dog", "", "x".repeat(201)), 0, {
    related: ["Hundeleine"],
    example: "Der Hund bellt.",
  });
  expect(inspector("de")(editedSet.entries).map((row) => row.map(({ kind }) => kind))).toEqual([
    ["clueGivesAway", "exampleHoldsTerm"],
    ["noTerm"],
    ["repeat"],
    [],
    ["tooLong"],
  ]);
});
