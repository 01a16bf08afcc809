import { expect, it } from "vitest";
import {
  chooseWords,
  openRound,
  parseProgress,
  progressText,
  withAnswer,
  without,
} from "@/lib/review/open/progress";

const WORDS = [..."abcdefghijkl"];

/** A capital letter is a wrong answer to that word. */
function answered(letters: string) {
  return [...letters].reduce((progress, letter) => {
    const wordId = letter.toLowerCase();
    return withAnswer(progress, { wordId, result: letter === wordId ? "right" : "wrong" });
  }, parseProgress(null));
}
const nextRound = (letters: string) => chooseWords(answered(letters), WORDS).join("");

it("goes through a list in order, and then returns to the words that have waited longest", () => {
  expect(nextRound("")).toBe("abcdefg");
  expect(nextRound("abcdefga")).toBe("hijklbc");
});

it("brings missed words back first, but leaves room for new ones", () => {
  expect(nextRound("aBcDd")).toBe("befghij");
  expect(nextRound("ABCDEFG")).toBe("abchijk");
});

it("counts only this list's words, each on the rung that it has reached", () => {
  const round = openRound({ words: [{ id: "a" }, { id: "c" }], others: [] }, answered("aabz"), WORDS);
  expect(round).toMatchObject({ words: [{ rung: 2 }, { rung: 0 }], done: { before: 2, after: 3 }, left: 9 });
  expect([...without(answered("abz"), WORDS).keys()]).toEqual(["z"]);
});

it("survives storage, and takes damaged storage for no progress", () => {
  expect([...parseProgress(progressText(answered("bAb")))]).toEqual([...answered("bAb")]);
  for (const text of ["{", "{}", "[1]", '[["a",{"rung":"x"}]]']) expect(parseProgress(text).size).toBe(0);
});
