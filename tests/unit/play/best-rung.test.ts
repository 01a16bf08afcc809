import { expect, it } from "vitest";
import { RUNG, bestRung } from "@/app/_play/shared/best-rung";

const LOWEST = 40;
const RUNGS = Array.from({ length: LOWEST + 1 }, (_, rung) => rung);

/** Text of this many lines at the top rung, each of this share of the box's height. It wraps less as it shrinks. */
const text = (lines: number, share: number) => (rung: number) =>
  Math.ceil(lines * RUNG ** rung) * share * RUNG ** rung;

it("finds the highest rung that fits, wherever it starts", () => {
  for (const excessAt of [text(1, 0.2), text(1, 1.7), text(2.3, 0.9), text(9, 0.6), text(30, 0.3)]) {
    const highest = RUNGS.find((rung) => excessAt(rung) <= 1);
    expect(RUNGS.map((from) => bestRung(excessAt, from, LOWEST))).toEqual(RUNGS.map(() => highest));
  }
});

it("looks once at text that takes the size of the last", () => {
  const looks: number[] = [];
  const excessAt = text(1, 1.7);
  bestRung((rung) => (looks.push(rung), excessAt(rung)), 13, LOWEST);
  expect(looks).toEqual([13]);
});

it("gives up on text that fits on no rung, or a box with no width", () => {
  expect(bestRung(text(1, 9), 0, LOWEST)).toBeUndefined();
  expect(bestRung(() => Infinity, 5, LOWEST)).toBeUndefined();
});
