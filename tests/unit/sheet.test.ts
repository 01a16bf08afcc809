import { expect, it } from "vitest";
import { WHOLE_SHEET, pointOn, sheetFor } from "@/lib/client/sheet";
import type { Stroke } from "@/lib/engine/protocol/drawing";

const UPRIGHT = { width: 360, height: 540 };
const SIDEWAYS = { width: 600, height: 300 };
const line = (...points: [number, number][]): Stroke => ({ tool: "pen", ink: "black", points });

it("takes the shape of the room, in the middle of the frame", () => {
  expect(sheetFor(UPRIGHT, [])).toEqual({ x: 500, y: 0, width: 600, height: 900 });
  expect(sheetFor(SIDEWAYS, [])).toEqual({ x: 0, y: 50, width: 1600, height: 800 });
});

it("shows all of a drawing that was made on the whole frame, and no more than the frame", () => {
  expect(sheetFor(UPRIGHT, [line([0, 0], [1600, 900])])).toEqual(WHOLE_SHEET);
  expect(sheetFor(SIDEWAYS, [line([-300, -300])])).toEqual(WHOLE_SHEET);
  expect(sheetFor(UPRIGHT, [line([300, 450])]).x).toBeCloseTo(286);
});

it("stays as it is when a finger slips off its edge", () => {
  for (const room of [UPRIGHT, SIDEWAYS, { width: 367, height: 523 }]) {
    const sheet = sheetFor(room, []);
    const stroke = line(pointOn(sheet, { x: -999, y: -999 }), pointOn(sheet, { x: 9999, y: 9999 }));
    expect(sheetFor(room, [stroke])).toEqual(sheet);
  }
});

it("is the whole frame until the room has been measured", () => {
  expect(sheetFor({ width: 0, height: 0 }, [])).toEqual(WHOLE_SHEET);
});
