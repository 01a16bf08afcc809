import { expect, it } from "vitest";
import { MASCOT_IDS } from "@/lib/engine/mascots";
import { mascotNames } from "@/lib/games/store/mascot-names";
import { LEXICON_LANGUAGES } from "@/lib/lexicon/languages";
import { wordingsIn } from "@/lib/lexicon/lexicon";

it.each(LEXICON_LANGUAGES.filter((it) => wordingsIn(it).size > 0))(
  "gives every mascot a name of its own in %s",
  (language) => {
    const terms = Object.values(mascotNames([{ language }], "en")).map(({ term }) => term);
    expect(new Set(terms).size).toBe(MASCOT_IDS.length);
  },
);

it("names mascots in the language of most words, or else in the screen's", () => {
  const words = ["de", "fr-CA", "fr-CA"].map((language) => ({ language }));
  expect(mascotNames(words, "en").fox).toMatchObject({ term: "le renard", language: "fr" });
  expect(mascotNames([{ language: "la" }], "de").fox).toMatchObject({ term: "der Fuchs", language: "de" });
});
