import { describe, expect, it } from "vitest";
import { canBeAsked } from "@/lib/review/clues";
import { meaningOf } from "@/lib/review/meaning";
import { questionFor } from "@/lib/review/questions";
import { BLANK_ENTRY } from "@/lib/sets/entry";

const aWord = (term, translation = "", more = {}) => ({
  ...BLANK_ENTRY,
  id: term,
  term,
  translation,
  own: "",
  language: "fr",
  translationLanguage: "en",
  ...more,
});
const ukrainian = (meaning = "") => ({ home: { language: "uk", meaning } });
const sentences = (...texts) => texts.map((text) => ({ text }));

/** Every question that the word gets, on every rung and over many draws. */
const questions = (word, others = []) =>
  Array.from({ length: 120 }, (_, counter) =>
    questionFor(
      word,
      counter % 6,
      { words: [word, ...others], picturesOnly: false, canSpeak: () => true, seed: "seed" },
      counter,
    ),
  );
const kinds = (all) => [...new Set(all.map(({ exercise }) => exercise))].sort().join(" ");
const offered = (all) => new Set(all.flatMap(({ options = [] }) => options.map(({ term }) => term)));
const shownTogether = (all) =>
  new Set(
    all
      .filter(({ asks }) => asks === "meaning")
      .map(({ options }) =>
        options
          .map(({ shown }) => shown.text)
          .sort()
          .join(" "),
      ),
  );

it("takes a student's own translation, then their home language, then the set's", () => {
  const dog = aWord("le chien", "dog");
  const words = [{ ...ukrainian("собака"), own: "пес" }, ukrainian("собака"), ukrainian()];
  expect(words.map((more) => meaningOf({ ...dog, ...more }))).toEqual(["пес", "собака", "dog"]);
});

describe("a card's two sides", () => {
  it.each([
    ["damp", "damp", { language: "en" }],
    ["damp (adj.)", "Damp.", { language: "en" }],
    ["to sulk", "sulk", { language: "en" }],
    ["taxi", "taxi", {}],
    ["taxi", "", { own: "Taxi" }],
    ["damp", "", { language: "en", definition: "damp", example: "Damp!", related: ["damp"] }],
    ["doch", "", {}],
  ])("would be the same for %s = %s", (term, translation, more) => {
    expect(canBeAsked(aWord(term, translation, more))).toBe(false);
  });

  it.each([
    ["le taxi", "taxi", {}],
    ["taxi", "taxi, cab", {}],
    ["bank", "bank (for money)", { language: "en" }],
    ["taxi", "taxi", { emoji: "🚕" }],
    ["taxi", "taxi", ukrainian("таксі")],
    ["damp", "damp", { language: "en", example: "The towel is damp." }],
  ])("differ for %s = %s", (term, translation, more) => {
    expect(canBeAsked(aWord(term, translation, more))).toBe(true);
  });
});

describe("a choice", () => {
  const [cat, cow, hen] = [
    aWord("le chat", "cat", ukrainian("кіт")),
    aWord("la vache", "cow", ukrainian("корова")),
    aWord("le dahu", "dahu goat", ukrainian()),
  ];

  it("has all its meanings in one language", () => {
    const dog = aWord("le chien", "dog", ukrainian("собака"));
    expect(shownTogether(questions(dog, [cat, cow, hen]))).toEqual(new Set(["корова кіт собака"]));
    expect(shownTogether(questions(hen, [cat, cow]))).toEqual(new Set(["cat cow dahu goat"]));
    const alone = aWord("le chien", "dog", { own: "köpek" });
    expect(shownTogether(questions(alone, [cat, cow]))).toEqual(new Set(["cat cow dog"]));
  });

  it("offers no synonym in any language, and no word with the same picture", () => {
    const bike = aWord("le vélo", "bike", { ...ukrainian("велосипед"), conceptId: "bicycle", emoji: "🚲" });
    const others = [
      aWord("la bicyclette", "bicycle", { conceptId: "bicycle" }),
      aWord("la bécane", "two-wheeler", ukrainian("велосипед")),
      aWord("pédaler", "to pedal", { emoji: "🚲" }),
      cat,
    ];
    expect(offered(questions(bike, others))).toEqual(new Set(["le vélo", "le chat"]));
  });

  it("asks from clues, among words that they do not fit", () => {
    const fruit = ["C'est un fruit.", "C'est rouge."];
    const strawberry = aWord("la fraise", "strawberry", { clues: sentences(...fruit, "Une fraise.") });
    const cherry = aWord("la cerise", "cherry", { clues: sentences(...fruit) });
    const byClues = questions(strawberry, [cherry, cat, cow]).filter((it) => it.options && it.clues);
    expect(byClues[0].clues).toEqual(sentences(...fruit));
    expect(offered(byClues)).toEqual(new Set(["la fraise", "le chat", "la vache"]));
  });
});

it("never has a word typed from its picture alone, or from itself", () => {
  const others = [aWord("le chat", "cat", { emoji: "🐈" })];
  expect(kinds(questions(aWord("la boulangerie", "", { emoji: "🥖" }), others))).toBe(
    "choice flashcard listen",
  );
  const taxi = aWord("taxi", "taxi", { clues: sentences("C'est une voiture.", "On paie.") });
  expect(kinds(questions(taxi, others))).toBe("choice clues flashcard");
});
