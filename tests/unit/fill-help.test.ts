import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LOCALES } from "@/lib/i18n/locales";
import { meaningKey } from "@/lib/import/imported-word";
import { likelyLanguages, newSetLanguages } from "@/lib/import/likely-languages";
import { readPreview } from "@/lib/import/preview";
import { clueChoices } from "@/lib/lexicon/clue-choices";
import { LEXICON_LANGUAGES } from "@/lib/lexicon/languages";
import { wordingsIn } from "@/lib/lexicon/lexicon";
import { offersFor } from "@/lib/lexicon/offers";
import { searchPictures } from "@/lib/lexicon/picture-search";
import { LIMITS } from "@/lib/limits";
import { LOOKUP_WORDS, inBatches, lookupOf } from "@/lib/sets/help/lookups";
import { ownTranslationLanguage, planHelp, takenChanges } from "@/lib/sets/help/plan";
import { offersSchema } from "@/lib/sets/help/schemas";
import { partOfSpeechOf } from "@/lib/text/part-of-speech";
import { drafts } from "../support/word-sets";

const FRENCH = { language: "fr", translationLanguage: "en" };

/** `choice` is the teacher's for the first word. */
function planned(given, choice = {}) {
  const words = drafts(...given);
  const offers = offersFor(words.map(lookupOf), FRENCH, "en");
  const choices = { [meaningKey(words[0])]: choice };
  const rows = planHelp(words, offers, { choices, takesTranslations: true, labelOf: String });
  const changes = takenChanges(rows);
  return { rows, changes, filled: words.map((word, index) => ({ ...word, ...changes.get(index) })) };
}

describe("filling in", () => {
  it("gives a bare word its picture, clues, related words, part of speech and translation", () => {
    const [word] = planned(["la fraise"]).filled;
    expect(word).toMatchObject({ translation: "strawberry", emoji: "🍓", partOfSpeech: "noun" });
    expect(word.clues).toContainEqual(expect.stringContaining("fruit"));
    expect(word.related.length).toBeGreaterThan(1);
  });

  it("overwrites nothing, and counts an uploaded picture as a picture", () => {
    const own = {
      term: "la fraise",
      translation: "strawberry",
      pictureId: "p",
      clues: ["Miam."],
      partOfSpeech: "nf",
    };
    expect(Object.keys(planned([own]).changes.get(0))).toEqual(["related"]);
  });

  it("changes nothing the second time, in lists from all over the lexicon", () => {
    const terms = [...wordingsIn("fr").values()].map(({ term }) => term);
    const again = inBatches(terms, 25).flatMap((list) => {
      const { filled } = planned([...new Set(list)]);
      return [...planned(filled).changes].map(([index, change]) => [filled[index].term, change]);
    });
    expect(terms.length).toBeGreaterThan(3000);
    expect(again).toEqual([]);
  });

  it("asks about a word with several senses first, and fills in the rest without an answer", () => {
    const { rows, filled } = planned(["la fraise", "le flurp", "l'avocat"]);
    expect(rows.map(({ word, isQuestion }) => [word.term, isQuestion])).toEqual([
      ["l'avocat", true],
      ["la fraise", false],
      ["le flurp", false],
    ]);
    expect(filled.map(({ translation }) => translation)).toEqual(["strawberry", "", ""]);
    const { id } = rows[0].offer.senses.find(({ meaning }) => meaning === "avocado");
    expect(planned(["l'avocat"], { senseId: id }).filled[0]).toMatchObject({ emoji: "🥑" });
  });

  it.each([{ isTaken: false }, { senseId: null }])("leaves a word alone after %j", (choice) => {
    expect([...planned(["la fraise", "le chien"], choice).changes.keys()]).toEqual([1]);
  });

  it("adds a draft only once it is approved", () => {
    const choice = { emoji: "🎲", draft: { clues: ["C'est un jeu."], partOfSpeech: "noun" } };
    expect(planned(["le flurp"], choice).changes.get(0)).toEqual({ emoji: "🎲" });
    expect(planned(["le flurp"], { ...choice, isTaken: true }).changes.get(0)).toEqual({
      emoji: "🎲",
      ...choice.draft,
    });
  });

  it("takes the lexicon's modes only for a word that nobody has worked on", () => {
    const word = { term: "lundi", translation: "Monday" };
    const drawable = (more) => planned([{ ...word, ...more }]).changes.get(0).drawable;
    expect([{}, { emoji: "1️⃣" }, { hasOwnModes: true }, { showable: false }].map(drawable)).toEqual([
      false,
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("gives no translation that would merge two different rows", () => {
    const rows = ["un animal", "un ami"].map((definition) => ({
      term: "le chien",
      translation: "",
      definition,
    }));
    expect(planned(rows).filled.map(({ translation }) => translation)).toEqual(["dog", ""]);
  });

  it("offers the teacher's language only to a list with no translations that is in another", () => {
    const offered = (word, language) =>
      ownTranslationLanguage(drafts(word), { language, translationLanguage: "" }, "en");
    expect([offered("chat", "fr"), offered("chat=Katze", "fr"), offered("cat", "en-GB")]).toEqual([
      "en",
      "",
      "",
    ]);
  });

  it.each(LOCALES)("writes parts of speech in %s that are read back", (locale) => {
    const labels = JSON.parse(readFileSync(`locales/${locale}/fill.json`, "utf8")).partOfSpeech;
    expect(Object.values(labels).map(partOfSpeechOf)).toEqual(Object.keys(labels));
  });

  it("fits a batch of the longest words in a request", () => {
    const text = "語".repeat(LIMITS.fieldLength);
    const word = lookupOf({ term: text, translation: text, partOfSpeech: text, clues: Array(50).fill(text) });
    const body = offersSchema.parse({ ...FRENCH, words: Array(LOOKUP_WORDS).fill(word) });
    expect(Buffer.byteLength(JSON.stringify(body))).toBeLessThan(LIMITS.requestBytes);
  });
});

describe("the picture search", () => {
  const found = (...texts) => searchPictures(texts, ["fr", "en"], "en").map(({ emoji }) => emoji);

  const terms = LEXICON_LANGUAGES.flatMap((language) => wordingsIn(language).get("strawberry")?.term ?? []);
  it.each(terms)("knows %s, whatever the set's languages", (term) => {
    expect(found(term)).toContain("🍓");
  });

  it.each([["les fraises"], ["strawb"], ["un sirop de fraise"], ["le flurp", "strawberry"]])(
    "finds %s",
    (...texts) => {
      expect(found(...texts)).toContain("🍓");
    },
  );

  it.each(["zzzz", "?!", " "])("finds nothing for %j", (text) => expect(found(text)).toEqual([]));
});

it("offers clues with their meanings, but none that gives the term away", () => {
  const fruit = {
    sentence: expect.stringMatching(/^C.est un fruit\.$/),
    meaning: "It's a fruit.",
    kind: "what",
  };
  expect(clueChoices("le litchi", "fr", "en")).toContainEqual(expect.objectContaining(fruit));
  expect(clueChoices("les fruits", "fr", "en").filter(({ sentence }) => sentence.includes("fruit"))).toEqual(
    [],
  );
  expect(clueChoices("afal", "cy", "en")).toEqual([]);
});

describe("a list's languages", () => {
  const usual = { language: "de", translationLanguage: "en" };
  const layoutOf = async (input) => (await readPreview({ input, purpose: "words", languages: usual })).layout;

  it("come from the lexicon rather than from spelling, unless a header names them", async () => {
    const rows = "la gare\tstation\nla rue\tstreet\nla mer\tsea";
    expect(likelyLanguages(await layoutOf(rows), usual, FRENCH)).toEqual(FRENCH);
    expect(likelyLanguages(await layoutOf(`Catalan\tEnglish\n${rows}`), usual, FRENCH).language).toBe("ca");
  });

  it.each([
    ["gare\nrue", "fr", "", "en", "en"],
    ["kitten - a young cat\nnest - a bird's home", "en", "", "en", ""],
    ["gare - lieu des trains\nrue - lieu des voitures", "fr", "", "", ""],
    ["gare - station\nrue - street", "fr", "en", "", "en"],
  ])("of a new set with %j", async (input, language, recognised, before, translationLanguage) => {
    const start = { language: "de", translationLanguage: before };
    expect(
      newSetLanguages(await layoutOf(input), start, { language, translationLanguage: recognised }),
    ).toEqual({
      language,
      translationLanguage,
    });
  });
});
