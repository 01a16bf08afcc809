import { expect, it } from "vitest";
import { LEXICON_LEVELS } from "@/lib/lexicon/concept";
import { LEXICON_LANGUAGES } from "@/lib/lexicon/languages";
import { topics } from "@/lib/lexicon/lexicon";
import { checkEntry } from "@/lib/sets/checks";
import { inspector } from "@/lib/sets/editor/findings";
import { starterSet } from "@/lib/sets/starter/starter-set";
import { levelOfTopic, wordsOfTopic } from "@/lib/sets/starter/topic-words";
import { IS_FULL_RUN } from "../support/full-run";

const TOPICS = [...topics().keys()];
const FIRST_RELEASE = "animals food people home school body clothes town nature hobbies".split(" ");

it("keeps every topic that a script of the first release may ask for", () => {
  expect(TOPICS).toEqual(expect.arrayContaining(FIRST_RELEASE));
});

it("has topics at every level, each of a size to play", () => {
  expect(new Set(TOPICS.map(levelOfTopic))).toEqual(new Set(LEXICON_LEVELS));
  const sizes = TOPICS.map((topic) => wordsOfTopic(topic, "en").length);
  expect(sizes.filter((size) => size < 15 || size > 120)).toEqual([]);
});

it.each(LEXICON_LANGUAGES)(
  "makes sets in %s that are stored as they are and raise no warning",
  (language) => {
    for (const topic of IS_FULL_RUN ? TOPICS : ["food", "jobs", "greetings"]) {
      const { entries } = starterSet(topic, language, language === "en" ? "ko" : "en");
      expect(entries.map((entry) => checkEntry(entry, 1))).toEqual(entries);
      expect(entries.filter(({ translation }) => !translation)).toEqual([]);
      const findings = inspector(language)(
        entries.map((entry) => ({ ...entry, id: entry.term, pictureId: null })),
      );
      expect(entries.flatMap(({ term }, row) => findings[row]!.map((it) => ({ term, ...it })))).toEqual([]);
    }
  },
);

it.each([
  ["food", "en", "potato", { level: "simple", partOfSpeech: "n." }],
  ["food", "fr", "la pomme de terre", { level: "phrase", partOfSpeech: "f." }],
  ["food", "es", "el agua", { partOfSpeech: "f." }],
  ["routine", "fr", "se lever", { level: "simple", partOfSpeech: "v." }],
  ["town", "vi", "bệnh viện", { level: "simple" }],
  ["town", "zh", "医院", { reading: "yīyuàn", emoji: "🏥" }],
] as const)("describes the %s topic's %s “%s”", (topic, language, term, fields) => {
  expect(starterSet(topic, language, "").entries.find((it) => it.term === term)).toMatchObject(fields);
});

it("accepts a synonym as an answer, unless the topic teaches it as another word", () => {
  const mum = starterSet("people", "en", "").entries.find(({ term }) => term === "mum")!;
  expect(mum.alternatives).toContain("mom");
  expect(mum.alternatives).not.toContain("mother");
});

it("has no translations when asked for none, or for the words' own language", () => {
  for (const set of [starterSet("food", "de", ""), starterSet("food", "de", "de")]) {
    expect(set.translationLanguage).toBe("");
    expect(set.entries.filter(({ translation }) => translation)).toEqual([]);
  }
});
