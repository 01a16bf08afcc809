import { expect, it } from "vitest";
import { hardestFirst, median } from "@/lib/reports/hardest-first";

/** Each word is its tries: `"guessed 4, timedOut 20 again"`, where "again" is a word already revealed. */
function ranked(words: string[]) {
  const tryOf = (text: string) => {
    const [outcome, seconds, again] = text.split(" ");
    return { outcome, ms: Number(seconds) * 1000, revealed: Boolean(again) };
  };
  return hardestFirst(words.map((name) => ({ name, tries: name.split(", ").map(tryOf) }))).map(
    ({ name }) => name,
  );
}

it.each([
  ["slow before quick", ["guessed 30", "guessed 10", "guessed 2"]],
  ["what nobody got before the slowest guess", ["timedOut 3", "guessed 59", "guessed 5"]],
  ["a quick pass as a whole miss", ["passed 0.2, guessed 10", "guessed 12", "guessed 10"]],
  [
    "more evidence further from the middle",
    ["guessed 20, guessed 20", "guessed 20", "guessed 2", "guessed 2, guessed 2"],
  ],
  [
    "a word by its first showing alone",
    ["guessed 20, guessed 1 again, guessed 1 again", "guessed 15", "guessed 5"],
  ],
  ["a foul last", ["guessed 1", "fouled 40"]],
  ["a word cut off by the buzzer last", ["guessed 1", "timedOut 2.9"]],
])("ranks %s", (_, words) => {
  expect(ranked(words.toReversed())).toEqual(words);
});

it("finds the median", () => {
  expect([[], [7], [10, 2], [30, 4, 100]].map(median)).toEqual([null, 7, 6, 30]);
});
