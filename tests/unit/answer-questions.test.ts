import { describe, expect, it } from "vitest";
import { newTable } from "@/lib/engine/new-table";
import { presetRules } from "@/lib/engine/presets";
import { appClues } from "@/lib/games/answers/app-clues";
import { judgeTyped } from "@/lib/games/answers/judge";
import { questionFor } from "@/lib/games/answers/question";
import { vocabularyOf } from "@/lib/games/answers/vocabulary";

/** Each word is "term=translation=emoji". */
function wordsOf(lines: string[], more = {}, sentences = []) {
  const words = lines.map((line) => {
    const [term, translation = "", emoji = ""] = line.split("=");
    const blank = { definition: "", reading: "", related: [], pictureUrl: null, level: "simple" };
    return {
      word: { term, translation, emoji, language: "de", translationLanguage: "en", ...blank, ...more },
      help: 0,
    };
  });
  const text = { words, helps: [{ language: "de", meaningLanguage: "en", sentences, stems: [] }] };
  return () => text;
}

/** The question about the first word, under many seeds. */
function questions(lines: string[], rules = {}) {
  const room = { wordsIn: wordsOf(lines), ownSupports: ["help"] };
  return Array.from({ length: 200 }, (_, seed) => {
    const setup = {
      seed: String(seed),
      rules: { ...presetRules("standard", "everyone", 2), ...rules },
      slips: lines.map(() => ({ drawable: true, showable: true })),
      sides: [[0], [1]],
      firstSide: 1,
    };
    return questionFor(room, newTable(setup, 0), { turn: 0, showing: 0, slip: 0 }, 0);
  });
}

const PICTURED = [
  "der Hund=dog=🐕",
  "die Katze=cat=🐈",
  "das Pferd=horse=🐎",
  "die Kuh=cow=🐄",
  "die Maus=mouse=🐁",
];

describe("choices", () => {
  it("never hold two words with one term, translation, picture or concept", () => {
    const alike = [
      ["das Auto=car", "der Wagen=the car"],
      ["die Bank=bench", "Bank=bank"],
      ["die Sonne=sun=☀️", "sonnig=sunny=☀"],
      ["das Sofa=sofa", "die Couch=couch"],
    ];
    for (const { choices } of questions(alike.flat())) {
      const groups = choices.map((term) =>
        alike.findIndex((it) => it.some((line) => line.startsWith(`${term}=`))),
      );
      expect(groups.sort()).toEqual([0, 1, 2, 3]);
      expect(choices).toContain("das Auto");
    }
  });

  it("put the right one in each place about as often, and give all the same fields", () => {
    const all = questions(PICTURED);
    const places = all.map(({ choices }) => choices.findIndex(({ emoji }) => emoji === "🐕"));
    for (const place of [0, 1, 2, 3]) expect(places.filter((it) => it === place).length).toBeGreaterThan(30);
    expect(new Set(all.flatMap(({ choices }) => choices.map((it) => Object.keys(it).join())))).toEqual(
      new Set(["emoji,pictureUrl"]),
    );
  });

  it.each([
    ["words if the word has no picture", ["das Glück=luck", ...PICTURED], {}, "word"],
    ["words if the app's clue is the meaning", PICTURED, { appExplains: true }, "word"],
    ["two pictures in a hat of two", PICTURED.slice(0, 2), {}, "picture"],
    ["typing in a hat of one", PICTURED.slice(0, 1), {}, "typed"],
    ["typing in a hat of two synonyms", ["das Auto=car", "der Wagen=car"], {}, "typed"],
  ])("are %s", (_, lines, rules, kind) => {
    expect(new Set(questions(lines, rules).map((it) => it.kind))).toEqual(new Set([kind]));
  });
});

it.each([
  ["Kirche", "right", null],
  ["das Gotteshaus", "right", null],
  ["der Kirche", "almost", null],
  ["Kirsche", "wrong", 2],
  ["Tisch", "wrong", null],
])("marks %s for die Kirche as %s", (typed, result, mistakenSlip) => {
  const vocabulary = vocabularyOf(
    wordsOf(["die Kirche=church", "das Gotteshaus=church", "die Kirsche=cherry"]),
  );
  expect(judgeTyped(vocabulary, 0, typed)).toMatchObject({ result, mistakenSlip });
});

describe("the app's clues", () => {
  const textsOf = (...args) => appClues(wordsOf(...args)(), 0).map(({ text, icon = "" }) => icon + text);

  it("leave out a sentence with the term, and an icon that is the word's picture", () => {
    const sentences = [
      { text: "Es ist ein Tier.", icon: "🐾" },
      { text: "Hunde bellen." },
      { text: "Es bellt.", icon: "🐕" },
    ];
    expect(textsOf([PICTURED[0]], {}, sentences)).toEqual(["🐾Es ist ein Tier.", "Es bellt."]);
  });

  it("are the definition, related words and meaning of a word with no sentences", () => {
    const more = { definition: "Ein Haustier", related: ["die Hundehütte", "bellen"] };
    expect(textsOf([PICTURED[0]], more)).toEqual(["Ein Haustier", "bellen", "dog"]);
  });

  it("are some of the letters if the meaning is the term", () => {
    expect(textsOf(["Hotel=hotel"]).map((it) => it.replace(/\s/g, ""))).toEqual(["H____", "H__e_", "H_t__"]);
  });
});
