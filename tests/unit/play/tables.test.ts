import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dealTables } from "@/lib/games/seats/grouping";
import { GROUPINGS } from "@/lib/games/store/groupings";
import { tableState } from "@/lib/engine/protocol/table-status";

const studentsOf = (traits: { level: number; language: number | null }[]) =>
  traits.map((it, index) => ({ ...it, id: String(index) }));
const classes = fc
  .array(fc.record({ level: fc.nat(2), language: fc.option(fc.nat(3)) }), {
    minLength: 2,
    maxLength: 40,
    size: "max",
  })
  .map(studentsOf);
const sizes = fc.integer({ min: 2, max: 8 });
const spread = (counts: number[]) => Math.max(...counts) - Math.min(...counts);
const forAll = (grouping, check) =>
  fc.assert(
    fc.property(classes, sizes, (students, size) => {
      const tables = dealTables(students, size, grouping, "seed");
      check(
        tables.map((table) => table.map((id) => students[Number(id)])),
        students,
      );
    }),
    { seed: 1, numRuns: 200 },
  );

describe("dealing tables", () => {
  it.each(GROUPINGS)("%s seats everyone once, at even tables of two or more", (grouping) =>
    forAll(grouping, (tables, students) => {
      expect(tables.flat().sort((a, b) => a.id - b.id)).toEqual(students);
      expect(spread(tables.map(({ length }) => length))).toBeLessThanOrEqual(1);
      expect(Math.min(...tables.map(({ length }) => length))).toBeGreaterThanOrEqual(2);
    }),
  );

  it("mixed spreads each level evenly", () =>
    forAll("mixed", (tables) => {
      for (const level of [0, 1, 2]) {
        expect(
          spread(tables.map((table) => table.filter((it) => it.level === level).length)),
        ).toBeLessThanOrEqual(1);
      }
    }));

  it("matched mixes levels at two tables at most", () =>
    forAll("matched", (tables) => {
      expect(
        tables.filter((table) => spread(table.map(({ level }) => level)) > 0).length,
      ).toBeLessThanOrEqual(2);
    }));

  it("languages seats no more of one language together than it must", () =>
    forAll("languages", (tables, students) => {
      for (const language of [0, 1, 2, 3]) {
        const count = (among) => among.filter((it) => it.language === language).length;
        expect(Math.max(...tables.map(count))).toBe(Math.ceil(count(students) / tables.length));
      }
    }));
});

describe("a table's state", () => {
  const still = { limitMs: 40_000, usedMs: 0, since: null };
  const table = (turn = {}) => ({
    number: 0,
    players: [0, 1],
    at: 0,
    turn: { phase: "ready", explainers: [0], clock: still, ...turn },
  });
  const phone = (player, isOnline = true) => ({ status: "seated", player, tableNumber: null, isOnline });
  const shared = { status: "seated", player: null, tableNumber: 0, isOnline: true };
  const running = table({ phase: "playing", clock: { ...still, limitMs: 200_000, since: 0 } });

  it.each([
    ["noDevice", table(), [phone(5)], 1, 0],
    ["offline", table(), [phone(0, false), phone(1, false)], 1, 0],
    ["noHat", table(), [phone(0, false), phone(1)], 1, 0],
    ["waiting", table(), [phone(0, false), shared], 59, 0],
    ["stuck", table(), [shared], 61, 0],
    ["waiting", table(), [shared], 300, 290],
    ["playing", running, [phone(0)], 190, 0],
    ["stuck", running, [phone(0)], 270, 0],
    ["paused", table({ phase: "playing" }), [shared], 30, 0],
    ["finished", { ...table(), turn: null }, [], 999, 0],
  ])("is %s (%#)", (state, summary, seats, now, since) => {
    expect(tableState(summary, seats, now * 1000, since * 1000)).toBe(state);
  });

  it("is paused between turns too while every table is, however long that lasts", () => {
    expect(tableState(table(), [shared], 600_000, 0, true)).toBe("paused");
  });
});
