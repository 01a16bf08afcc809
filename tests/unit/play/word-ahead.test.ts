import { describe, expect, it } from "vitest";
import { wordAheadOf } from "@/lib/client/word-ahead";
import { game } from "../../support/scenario";

const TEXT = {
  words: Array.from({ length: 30 }, (_, slip) => ({
    word: { term: `word ${slip}` },
    listing: { number: slip },
  })),
  names: [],
};
const ahead = (table) => wordAheadOf(table.timeline, TEXT, table.now + 1000)?.term;

describe("the word ahead", () => {
  it("is the one that a guess brings, and looking changes nothing", () => {
    const table = game("hotSeat").start();
    for (let words = 0; words < 5; words++) {
      const before = structuredClone(table.timeline);
      const foreseen = ahead(table);
      expect(table.timeline).toEqual(before);
      expect(foreseen).toBe(`word ${table.guess().slip}`);
    }
  });

  it("is missing before the turn, after it, and for the last word of the hat", () => {
    const table = game("hotSeat", { words: 2 });
    expect(ahead(table)).toBeUndefined();
    expect(ahead(table.start())).toBeDefined();
    expect(ahead(table.guess())).toBeUndefined();
    expect(ahead(table.guess())).toBeUndefined();
  });

  it("is missing where the screen must not show the word", () => {
    const table = game("pairs", { sides: ["A", "B", "C"] }).start();
    expect(table.view().turn.word).toBeNull();
    expect(ahead(table)).toBeUndefined();
  });
});
