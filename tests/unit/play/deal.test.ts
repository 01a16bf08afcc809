import fc from "fast-check";
import { expect, it } from "vitest";
import { deal, mostTeams, redeal, usualTeams } from "@/lib/games/seats/deal";

const named = (sides: string[][]) => sides.map((side) => side.join("")).join(" ");
const sidesOf = (text: string) => text.split(" ").map((side) => [...side]);

it.each([
  ["teams", "ADG BE CF"],
  ["pairs", "ADG BE CF"],
  ["individuals", "A B C D E F G"],
] as const)("deals seven students as %s", (seating, sides) => {
  expect(named(deal([..."ABCDEFG"], seating, 3))).toBe(sides);
});

it("offers between two and eight teams", () => {
  expect([4, 12, 30, 200].map(usualTeams)).toEqual([2, 2, 5, 8]);
  expect([3, 7, 30].map((students) => mostTeams(students, 2))).toEqual([2, 3, 8]);
});

it.each([
  ["teams", "ABC DE", "ACDEFG", "ACF DEG"],
  ["individuals", "B A C", "ABD", "B A D"],
  ["pairs", "AB CD EF", "ABCE", "AB CE"],
  ["pairs", "AB CD", "ABCDE", "AB ECD"],
  ["pairs", "ABC DE", "ABCDEF", "DE AB FC"],
] as const)("keeps %s arranged as %s when %s are present", (seating, before, present, after) => {
  expect(named(redeal(sidesOf(before), [...present], seating))).toBe(after);
});

it("seats everyone present in exactly one pair or trio, whoever comes and goes", () => {
  const present = fc.shuffledSubarray([..."ABCDEFGHIJK"], { minLength: 2 });
  const property = fc.property(present, fc.array(present, { maxLength: 4 }), (first, changes) => {
    let sides = deal(first, "pairs", 0);
    for (const students of changes) {
      sides = redeal(sides, students, "pairs");
      expect(sides.flat().sort()).toEqual(students.toSorted());
      expect(sides.filter(({ length }) => length !== 2 && length !== 3)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
