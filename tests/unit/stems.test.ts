import { describe, expect, it } from "vitest";
import { helpOfWord } from "@/lib/games/store/game-help";
import { builtInStemsIn, originOf } from "@/lib/lexicon/built-in-stems";
import { LEXICON_LANGUAGES } from "@/lib/lexicon/languages";
import { partsOfSpeechOf } from "@/lib/lexicon/parts-of-speech";
import { LIMITS } from "@/lib/limits";
import { STEM_KINDS, parseStems, stemLine } from "@/lib/text/stems";

const helpOf = (term: string, language: string, more = {}, homeLanguage = "") =>
  helpOfWord(
    { term, language, translationLanguage: "en", clues: [], partOfSpeech: "noun", listName: "", ...more },
    [],
    homeLanguage,
  );

it.each([
  ["Est … : magnum, parvum", "Est …", ["magnum", "parvum"]],
  ["Mae e'n... fawr / fach", "Mae e'n…", ["fawr", "fach"]],
  ["Est: animal; res; res", "Est …", ["animal", "res"]],
  ["___にあります：家、学校", "…にあります", ["家", "学校"]],
  ["Contrarium est", "Contrarium est …", []],
  ["Ita, … est", "Ita, … est", []],
])("reads the line %s", (line, text, endings) => {
  expect(parseStems(`\r\n ${line}\n`)).toEqual([{ text, endings }]);
  expect(parseStems(stemLine({ text, endings }))).toEqual([{ text, endings }]);
});

describe.each(LEXICON_LANGUAGES)("the stems in %s", (language) => {
  const stems = builtInStemsIn(language);

  it("have one gap and an ending for each icon, within a teacher's limits", () => {
    expect(stems.map(({ id }) => id)).toEqual(builtInStemsIn("en").map(({ id }) => id));
    for (const { text, endings, icons } of stems) {
      expect(text.split("…")).toHaveLength(2);
      expect(new Set(endings).size).toBe(icons.length);
      expect(endings.length).toBeLessThanOrEqual(LIMITS.stemEndings);
    }
    for (const kind of STEM_KINDS) expect(stems.filter((it) => it.kind === kind)).toHaveLength(3);
  });

  it("are known again after the editor has saved them", () => {
    for (const stem of stems) expect(originOf(parseStems(stemLine(stem))[0], language)).toBe(stem);
  });

  it("never offer the term itself", () => {
    for (const { kind, endings } of stems) {
      for (const term of endings) {
        const offered = helpOf(term, language, { partOfSpeech: kind }).stems.flatMap((it) => it.endings);
        expect(offered.map(({ text }) => text)).not.toContain(term);
        if (!term.includes(" ")) expect(offered.length).toBeGreaterThan(3);
      }
    }
  });
});

it("builds sentences in the word's own language, with icons and meanings", () => {
  expect(helpOf("il treno", "it").stems[0]).toMatchObject({
    text: "È …",
    meaning: "It’s …",
    endings: expect.arrayContaining([{ text: "una cosa", icon: "📦", meaning: "a thing" }]),
  });
  expect(helpOf("医院", "zh-Hans", {}, "uk")).toMatchObject({
    meaningLanguage: "uk",
    stems: [{ text: "这是…", meaning: "Це …" }, {}, {}],
  });
  expect(helpOf("manger", "fr", { partOfSpeech: "verb" }).stems[0].text).toBe("On fait ça …");
  expect(helpOf("canis", "la").stems).toEqual([]);
});

it("leaves out an ending that holds the term", () => {
  const endings = helpOf("l'école (f)", "fr").stems[2].endings.map(({ text }) => text);
  expect(endings).toEqual(["à la maison", "en ville", "dans la nature"]);
});

it.each([
  [{ term: "celer", partOfSpeech: "adj." }, "la", "adjective"],
  [{ term: "der Quastenflosser" }, "de", "noun"],
  [{ term: "to gallivant" }, "en", "verb"],
  [{ term: "ambulare", translation: "to saunter" }, "la", "verb"],
  [{ term: "ad sinistram", translation: "to the port side" }, "la", undefined],
  [{ term: "le soleil brille aujourd'hui encore" }, "fr", undefined],
])("takes %o in %s for: %s", (word, language, part) => {
  expect(partsOfSpeechOf([{ translation: "", ...word }], { language, translationLanguage: "en" })).toEqual([
    part,
  ]);
});

it("asks the lexicon for the part of speech of a bare word", () => {
  const words = [
    { term: "manger", translation: "eat" },
    { term: "rouge", translation: "red" },
  ];
  expect(partsOfSpeechOf(words, { language: "fr", translationLanguage: "en" })).toEqual([
    "verb",
    "adjective",
  ]);
});
