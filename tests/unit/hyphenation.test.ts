import { expect, it } from "vitest";
import { breakPoints } from "@/lib/text/breaks";
import { breaksIn, withBreaks } from "@/lib/text/hyphenation";

const hyphenated = async (text, language) => (await breaksIn(text, language)).map((parts) => parts.join("-"));

it.each([
  ["de", "die Geschwindigkeitsbegrenzung", "Geschwin-dig-keits-be-gren-zung"],
  ["de-AT", "Krankenschwester", "Kran-ken-schwes-ter"],
  ["nl", "het ziekenhuisbed", "zie-ken-huis-bed"],
  ["fi", "lentokenttä", "len-to-kenttä"],
  ["ru", "достопримечательность", "досто-при-ме-ча-тель-ность"],
])("hyphenates %s by its own rules, leaving three letters at each end: %s", async (language, text, parts) => {
  expect(await hyphenated(text, language)).toEqual([parts]);
});

it.each("da de el en es et fi fr it nb nl no pl pt ru sv tr uk".split(" "))(
  "loses no letter in %s",
  async (language) => {
    const words = [
      "internationalisation",
      "університетський",
      "πανεπιστήμιο",
      "İstanbullular",
      "isPrototypeOf",
    ];
    const breaks = await breaksIn(words.join(", "), language);
    expect(breaks).not.toEqual([]);
    for (const parts of breaks) expect(words).toContain(parts.join(""));
  },
);

it.each([
  ["der Hund", "de"],
  ["Krankenschwester", ""],
  ["magandangumaga", "fil"],
  ["la".repeat(100), "de"],
])("finds no place for a hyphen in %s (%s)", async (text, language) => {
  expect(await breaksIn(text, language)).toEqual([]);
});

it("keeps the breaks beside a word's texts, each in its own language", async () => {
  const word = {
    term: "die Krankenschwester",
    language: "de",
    translation: "медсестричка",
    translationLanguage: "ru",
    definition: "",
    related: [],
  };
  const { breaks, ...texts } = await withBreaks(word);
  expect(texts).toEqual(word);
  expect(breakPoints(word.term, breaks)).toEqual([8, 11, 17]);
  expect(breakPoints(word.translation, breaks)).toContain(3);
  expect(await withBreaks({ ...word, term: "Hund", translation: "пёс" })).not.toHaveProperty("breaks");
});
