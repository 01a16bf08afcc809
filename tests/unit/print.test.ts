import fc from "fast-check";
import { expect, it } from "vitest";
import { outOfOrder, slipPages } from "@/lib/sets/print/arrange";
import { fittingSize } from "@/lib/sets/print/fit-text";
import { printOptions } from "@/lib/sets/print/options";

it("lists every word once, none in its own place, and the same way each time", () => {
  const property = fc.property(fc.integer({ min: 2, max: 60 }), fc.uuid(), (length, seed) => {
    const places = Array.from({ length }, (_, place) => place);
    const mixed = outOfOrder(places, seed);
    expect(mixed.toSorted((a, b) => a - b)).toEqual(places);
    expect(mixed.filter((item, place) => item === place)).toEqual([]);
    expect(outOfOrder(places, seed)).toEqual(mixed);
  });
  fc.assert(property, { seed: 1 });
});

it("fills pages in colour, and starts a page for each level on coloured paper", () => {
  const slips = (["phrase", "simple", "simple", "simple"] as const).map((level) => ({ level }));
  const levels = (inColour: boolean) =>
    slipPages(slips, 2, inColour).map((page) => page.map(({ level }) => level).join());
  expect(levels(true)).toEqual(["simple,simple", "simple,phrase"]);
  expect(levels(false)).toEqual(["simple,simple", "simple", "phrase"]);
});

it("shrinks a long word to keep it whole, but wraps a phrase of the same length", () => {
  const sizeOf = (text: string) => fittingSize(text, { width: 56, height: 24 }, 7);
  expect(sizeOf("cat")).toBe(7);
  expect(sizeOf("to take out the rubbish")).toBe(7);
  expect(sizeOf("Geschwindigkeitsmessung")).toBeLessThan(4.5);
});

it.each([
  ["en-US", "letter"],
  ["es-MX", "letter"],
  ["en-GB", "a4"],
  ["en", "a4"],
])("offers a browser set to %s the paper %s", (browserLanguage, paper) => {
  expect(printOptions({}, { locale: "en", browserLanguage }).paper).toBe(paper);
});

it("falls back on the defaults for a mistyped address", () => {
  const visitor = { locale: "fr", browserLanguage: "fr-FR" } as const;
  expect(printOptions({ sheet: ["a", "b"], paper: "a3", locale: "xx" }, visitor)).toEqual(
    printOptions({}, visitor),
  );
});
