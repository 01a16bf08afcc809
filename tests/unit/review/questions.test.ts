import { describe, expect, it } from "vitest";
import { gapIn } from "@/lib/review/gap";
import { letterKeys } from "@/lib/review/letter-keys";
import { meaningOf } from "@/lib/review/meaning";
import { markTyped, questionFor } from "@/lib/review/questions";
import { afterAnswer, questionsLeft, runsOf, starsFor } from "@/lib/review/round-queue";
import { shareLinks } from "@/lib/review/share-links";
import { BLANK_ENTRY } from "@/lib/sets/entry";

const aWord = (term, translation = "", more = {}) => ({
  ...BLANK_ENTRY,
  id: term,
  term,
  translation,
  own: "",
  language: "de",
  translationLanguage: "en",
  ...more,
});
const dog = aWord("der Hund", "dog", {
  example: "Die Hunde bellen.",
  related: ["Leine", "Hundehütte", "bellen"],
});
const WORDS = [
  dog,
  aWord("die Katze", "cat"),
  aWord("das Pferd", "horse"),
  aWord("die Kuh", "cow"),
  aWord("die Maus", "mouse"),
];
const ask = (word, rung, more = {}, counter = 0) =>
  questionFor(
    word,
    rung,
    { words: WORDS, picturesOnly: false, canSpeak: () => true, seed: "seed", ...more },
    counter,
  );
const ladder = (word, more = {}) => [0, 1, 2, 3, 4].map((rung) => ask(word, rung, more).exercise).join(" ");
const options = (question) => question.options.map(({ term }) => term).sort();

describe("exercises", () => {
  it("grow harder rung by rung, and take turns at the top", () => {
    expect(ladder(dog)).toBe("flashcard choice listen type gap");
    const top = Array.from({ length: 30 }, (_, counter) => ask(dog, 5, {}, counter));
    expect(new Set(top.map(({ exercise }) => exercise))).toEqual(new Set(["clues", "gap", "type"]));
    expect(top.find(({ exercise }) => exercise === "clues").clues).toEqual([
      { text: "Leine" },
      { text: "bellen" },
    ]);
  });

  it("give way to the nearest that the word and the device allow", () => {
    expect(ladder(WORDS[1], { canSpeak: () => false })).toBe("flashcard choice type type type");
    expect(ladder({ ...dog, example: "" }, { words: [dog] })).toBe("flashcard type type type clues");
    expect(ladder(aWord("doch"))).toBe("flashcard flashcard flashcard flashcard flashcard");
  });

  it("use a definition, a picture or the student's own translation where the set has none", () => {
    const defined = aWord("der Hund", "", { definition: "Ein Hund bellt." });
    expect([meaningOf(defined), meaningOf({ ...defined, own: "köpek" })]).toEqual([
      "Ein _____ bellt.",
      "köpek",
    ]);
    const alike = aWord("die Kuh", "", { definition: "Sie gibt Milch." });
    expect(ladder(defined, { words: [defined, alike] })).toBe("flashcard choice listen type type");
    const words = [
      aWord("Hund", "", { emoji: "🐕" }),
      aWord("Katze", "", { emoji: "🐈" }),
      aWord("weil", "because"),
    ];
    expect(options(ask(words[0], 2, { words }))).toEqual(["Hund", "Katze"]);
  });

  it("ask a child who cannot read only for pictures, no two alike", () => {
    const words = [
      ["Hund", "🐕"],
      ["Welpe", "🐕"],
      ["Kuh", "🐄"],
      ["weil", ""],
    ].map(([term, emoji]) => aWord(term, term, { emoji }));
    expect(ladder(words[0], { words, picturesOnly: true })).toBe("flashcard picture picture picture picture");
    expect(options(ask(words[0], 3, { words, picturesOnly: true }))).toEqual(["Hund", "Kuh"]);
  });

  it("never offer a wrong option that would be right", () => {
    const words = [
      aWord("anfangen", "to begin/start"),
      aWord("beginnen", "start"),
      aWord("anfangen", "to commence", { id: "twin" }),
      aWord("empezar", "to set off", { language: "es" }),
      aWord("enden", "to end"),
    ];
    expect(options(ask(words[0], 1, { words }))).toEqual(["anfangen", "enden"]);
    expect(options(ask(dog, 1))).toHaveLength(4);
  });
});

it.each([
  ["de", "der Hund, -e", "Der Hund jagt zwei Hunde.", "Der _____ jagt zwei Hunde.", "Hund"],
  ["en", "to dance", "She is dancing.", "She is _____.", "dancing"],
  ["en", "the cat", "A category.", undefined, undefined],
  ["en", "guinea pig", "My pig is pink.", undefined, undefined],
  ["fr", "l'école", "Je vais à l’école.", "Je vais à l’_____.", "école"],
  ["ru", "собака", "Я вижу собаку.", "Я вижу _____.", "собаку"],
  ["zh", "猫", "我有一只猫。", "我有一只_____。", "猫"],
  ["en", "C++ (*)", "I write C++.", "I write _____.", "C++"],
])("finds the gap in %s: %s", (language, term, example, text, answer) => {
  expect(gapIn(example, { term, language })).toEqual(text && { text, answer });
});

it("marks a typed answer against the rest of the lesson", () => {
  const sofa = aWord("das Sofa", "sofa", { alternatives: ["die Liege"] });
  const kitchen = aWord("die Küche", "kitchen");
  const cat = aWord("猫", "cat", { language: "ja", reading: "ねこ" });
  const words = [sofa, aWord("die Couch", "sofa"), kitchen, aWord("der Kuchen", "cake"), cat];
  const mark = (typed, word) => markTyped(typed, { exercise: "type", word }, words);
  expect(["Liege", "Couch", "Kuchen"].map((typed) => mark(typed, sofa))).toEqual(["right", "right", "wrong"]);
  expect(["Kuche", "Kuchen"].map((typed) => mark(typed, kitchen))).toEqual(["almost", "wrong"]);
  expect(mark("ねこ", cat)).toBe("right");
  expect(["Hunde", "Hund", "Katze"].map((typed) => markTyped(typed, ask(dog, 4), WORDS))).toEqual([
    "right",
    "almost",
    "wrong",
  ]);
});

it("takes a reading in a gap, and no other word of the lesson", () => {
  const cat = aWord("猫", "cat", { language: "zh", reading: "māo", example: "我有一只猫。" });
  const [mother, bother] = ["mother", "bother"].map((term) =>
    aWord(term, term, { language: "en", example: `Oh, ${term}!` }),
  );
  const mark = (typed, word) =>
    markTyped(typed, { exercise: "gap", word, gap: { answer: word.term } }, [cat, mother, bother]);
  expect([mark("māo", cat), mark("bother", mother), mark("motehr", mother)]).toEqual([
    "right",
    "wrong",
    "almost",
  ]);
});

it("has keys for a language's letters, or else for those of the lesson", () => {
  expect(letterKeys("de-CH", ["Café"]).join("")).toBe("äöüßé");
  expect(letterKeys("en", ["cat", "dog"])).toEqual([]);
  expect(letterKeys("ja", ["ねこ", "いぬ"]).join("")).toBe("いこぬね");
});

describe("a round", () => {
  const played = (rungs, result) => {
    let queue = rungs.map((rung, at) => ({ wordId: "abcde"[at], rung, count: 1 }));
    const [expected, asked] = [questionsLeft(queue), []];
    for (; queue.length > 0; queue = afterAnswer(queue, result)) asked.push(queue[0].wordId + queue[0].rung);
    return [expected, asked.join(" ")];
  };

  it("follows an easy exercise with a harder one, three questions later", () => {
    expect(played([0, 2, 3, 4, 5], "right")).toEqual([7, "a0 b2 c3 d4 a1 b3 e5"]);
  });

  it("asks a missed word again, more easily, and gives up after three", () => {
    expect(played([0, 4], "wrong")[1]).toBe("a0 b4 a1 b3 a1 b2");
  });

  it("earns at least one star", () => {
    expect([["wrong"], ["right", "almost", "wrong"], ["almost"]].map(starsFor)).toEqual([1, 2, 3]);
  });

  it("keeps a run going until an answer is wrong", () => {
    expect(runsOf(["right", "almost", "wrong", "right"])).toEqual([1, 2, 0, 1]);
  });
});

it("keeps a set's title as text in a share link", () => {
  const [url, title] = ["https://hat.example/review/sets/1", "Q&A #1 = 100%"];
  const { classroom, teams } = shareLinks(url, title);
  expect(Object.fromEntries(new URL(classroom).searchParams)).toEqual({ url, title });
  expect(Object.fromEntries(new URL(teams).searchParams)).toMatchObject({ href: url, msgText: title });
});
