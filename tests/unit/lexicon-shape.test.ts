import { expect, it } from "vitest";
import { helpFor } from "@/lib/lexicon/help";
import { LEXICON_LANGUAGES } from "@/lib/lexicon/languages";
import { clues, concepts, topics } from "@/lib/lexicon/lexicon";
import { conceptProblems, languageProblems } from "../lexicon/shape";

it("is as large as a school course needs", () => {
  expect(concepts().size).toBeGreaterThan(3000);
  expect(clues().size).toBeGreaterThan(400);
  expect(topics().size).toBeGreaterThan(80);
});

it("has links that resolve, nothing harder than its concept, and no two concepts of a topic with the same clues", () => {
  expect(conceptProblems()).toEqual([]);
});

it.each(LEXICON_LANGUAGES)(
  "is whole in %s, with clues for each word that do not give it away",
  (language) => {
    expect(languageProblems(language)).toEqual([]);
  },
);

it("leaves a word out only in a language where it gives the term away", () => {
  const dentist = { ...concepts().get("dentist")!, related: ["tooth", "mouth"] };
  expect(helpFor(dentist, "de", "der Zahnarzt").related).toEqual(["der Mund"]);
  expect(helpFor(dentist, "en", "dentist").related).toEqual(["tooth", "mouth"]);
});
