import { describe, expect, it } from "vitest";
import { clueOf, sentenceOf } from "@/lib/lexicon/clue-sentences";
import { fillWords } from "@/lib/lexicon/fill";
import { matchList } from "@/lib/lexicon/matching/match-list";
import { recogniseLanguage } from "@/lib/lexicon/matching/recognise-language";
import { meaningsIn } from "@/lib/lexicon/meanings";

const pairOf = (codes: string) => {
  const [language = "", translationLanguage = ""] = codes.split(" ");
  return { language, translationLanguage };
};
const wordsOf = (list: string) =>
  list.split(" | ").map((line) => {
    const [term = "", translation = ""] = line.split(" = ");
    return { term, translation };
  });
const lastMatch = (codes: string, list: string) => matchList(wordsOf(list), pairOf(codes)).at(-1)!;

describe("a word's sense", () => {
  it.each([
    ["fr en", "l'avocat (m) = lawyer", "lawyer"],
    ["fr en", "un avocat = avocado", "avocado"],
    ["en de", "bat = Fledermaus", "bat-animal"],
    ["en de", "bat = Schläger", "bat-sport"],
    ["es en", "la muñeca = wrist", "wrist"],
    ["de en", "die Birne = pear", "pear"],
    ["de en", "die Birne = light bulb", "light-bulb"],
    ["es en", "las manzanas = apples", "apple"],
    ["de en", "der Hund, -e = dog", "dog"],
    ["fr en", "ecole = the school", "school"],
    ["fr en", "gare la = station", "railway-station"],
    ["fr en", "paresseux/-euse = lazy", "lazy"],
    ["fr en", "j’ai faim = I'm hungry", "i-am-hungry"],
    ["es-MX en-US", "el carro = car", "car"],
    ["es en", "unos laboratorios = some laboratories", "laboratory"],
    ["es en", "mi horario = my timetable", "timetable"],
    ["es", "caro/a", "expensive"],
    ["zh en", "医院 = hospital", "hospital"],
    ["ja en", "びょういん = hospital", "hospital"],
    ["ru en", "соба́ка = dog", "dog"],
    ["ar en", "الكَلْب = dog", "dog"],
    ["de en", "der Appetit = …", "appetite"],
    ["it", "il treno", "train"],
    ["de", "einkaufen", "to-do-the-shopping"],
    ["de", "der Automat", "machine"],
    ["de", "mitnehmen", "to-take"],
    ["es en", "el gimnasio = gym", "gym-fitness"],
    ["en", "to watch", "to-watch"],
    ["en", "mouse (computer)", "mouse-computer"],
    ["la en", "canis = dog", "dog"],
  ])("in %s, “%s” is %s", (codes, word, id) => {
    expect(lastMatch(codes, word).concept?.id).toBe(id);
  });

  it.each([
    ["several senses and no translation", "en", "bat", ["bat-animal", "bat-sport"]],
    ["a translation that the lexicon lacks", "en de", "bat = Ziegelbruchstück", ["bat-animal"]],
    ["a translation of another word", "fr en", "le chien = hammer", ["dog", "hammer"]],
    ["a term that the lexicon lacks", "fr en", "le ressort = spring", ["spring-season"]],
  ])("is left to the teacher with %s", (_, codes, word, offered) => {
    const { concept, senses } = lastMatch(codes, word);
    expect(concept).toBeUndefined();
    expect(senses.map(({ id }) => id)).toEqual(expect.arrayContaining(offered));
  });

  it.each(["der Dank", "der Empfänger"])("is not that of a word that only looks like “%s”", (word) => {
    expect(["thanks-to", "reception-desk"]).not.toContain(lastMatch("de", word).concept?.id);
  });

  it("is guessed from the topic of the rest of the list", () => {
    expect(lastMatch("en", "cat | dog | rabbit | mouse")).toMatchObject({
      concept: { id: "mouse-animal" },
      isGuess: true,
    });
    expect(lastMatch("en", "laptop | printer | software | mouse").concept?.id).toBe("mouse-computer");
  });

  it("is guessed from its neighbours in a list of several topics", () => {
    const fruit = "la pera = pear | la uva = grape | la fresa = strawberry | el limón = lemon | ";
    const list = `${fruit.repeat(3)}rojo = red | azul = blue | verde = green | negro = black | naranja = orange`;
    expect(lastMatch("es en", list).concept?.id).toBe("orange-colour");
  });

  it("is known again from the clues that the teacher chose", () => {
    const [filled] = fillWords(wordsOf("bat = Fledermaus"), pairOf("en de"));
    const word = { ...filled!, translation: "", ...pairOf("en") };
    expect(meaningsIn("fr", [word, { ...word, clues: [] }])).toEqual(["la chauve-souris", ""]);
  });
});

describe("filling", () => {
  it("gives a picture, sentences with meanings, related words and a missing translation", () => {
    const [apple] = fillWords(wordsOf("la pomme"), pairOf("fr en")) as {
      clues: string[];
      related: string[];
    }[];
    expect(apple).toMatchObject({
      term: "la pomme",
      translation: "apple",
      emoji: "🍎",
      partOfSpeech: "noun",
    });
    expect(apple!.related).toContain("la poire");
    expect(sentenceOf(clueOf(apple!.clues[0]!, "fr")!, "en")).toBe("It's a fruit.");
  });

  it("overwrites nothing, and changes nothing the second time", () => {
    const own = { term: "la pomme", translation: "an apple", emoji: "🍏", related: ["Newton"] };
    const once = fillWords([own], pairOf("fr en"));
    expect(once).toMatchObject([{ ...own, clues: expect.any(Array) }]);
    expect(fillWords(once, pairOf("fr en"))).toEqual(once);
  });

  it("gives a reading only to the term that it belongs to", () => {
    const [mandarin, synonym] = fillWords(wordsOf("医生 = doctor | 大夫 = doctor"), pairOf("zh en"));
    expect(mandarin).toMatchObject({ reading: "yīshēng" });
    expect(fillWords(wordsOf("高兴 = pleased"), pairOf("zh en"))).toMatchObject([{ reading: "gāoxìng" }]);
    expect(synonym).toHaveProperty("clues");
    expect(synonym).not.toHaveProperty("reading");
  });

  it("gives a language that the lexicon lacks a picture, and no sentence in another language", () => {
    expect(fillWords(wordsOf("afal = apple"), pairOf("cy en"))).toEqual([
      { term: "afal", translation: "apple", emoji: "🍎", partOfSpeech: "noun" },
    ]);
  });
});

it.each([
  ["fr", "la boulangerie, manger, j'ai faim"],
  ["es", "perro, gato, comer, grande"],
  ["pt", "cachorro, gato, comer, janela"],
  ["it", "il treno, la casa, mangiare"],
  ["uk", "собака, кішка, їсти, вікно"],
  ["ja", "学校, 犬, 食べる"],
  ["zh", "学校, 狗, 医院"],
  [undefined, "de hond, het huis, de appel, eten, de school"],
  [undefined, "canis, puella, agricola, aqua, amare"],
  [undefined, "taxi, hotel"],
])("recognises %s from “%s”", (language, words) => {
  expect(recogniseLanguage(words.split(", "))).toBe(language);
});
