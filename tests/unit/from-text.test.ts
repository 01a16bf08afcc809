import { describe, expect, it } from "vitest";
import { studyWordOf } from "@/lib/review/from-lexicon";
import { gapIn } from "@/lib/review/gap";
import { BLANK_ENTRY } from "@/lib/sets/entry";
import { lookUp } from "@/lib/sets/from-text/look-up";
import { passageOf } from "@/lib/sets/from-text/passage";
import { afterTap, carriedOver, untaken } from "@/lib/sets/from-text/picks";

const textsOf = ({ text }, spans) => spans.map((span) => text.slice(...span).trim());
const suggested = (text, level?) => {
  const passage = passageOf(text);
  const fitting = passage.suggestions.filter((it) => !level || it.level === level);
  return textsOf(
    passage,
    fitting.map(({ span }) => span),
  );
};

/** The words in [brackets] are the ones that were tapped. */
function entryOf(language, marked, changes = {}, translationLanguage = language === "en" ? "es" : "en") {
  const span = [marked.indexOf("["), marked.indexOf("]") - 1];
  const wanted = [{ sentence: marked.replace(/[[\]]/g, ""), span, ...changes }];
  return lookUp({ language, translationLanguage, wanted })[0].entry;
}

function gapOf(language, entry) {
  const word = studyWordOf({ ...BLANK_ENTRY, own: "", language, translationLanguage: "", ...entry }, null);
  return gapIn(word.example, word)?.answer;
}

describe("a text", () => {
  it.each([
    ["en", "On Saturday my sister went to the market with a friend."],
    ["fr", "Le samedi, ma sœur va au marché avec une amie."],
    ["es", "El sábado mi hermana fue al mercado con una amiga y compró fruta."],
    ["de", "Am Samstag ist meine Schwester mit einer Freundin auf den Markt gegangen."],
    ["it", "Il sabato mia sorella va al mercato con la sua amica, che è di Roma."],
    ["pt", "No sábado a minha irmã foi ao mercado com uma amiga."],
    ["ru", "В субботу моя сестра была на рынке, и она купила яблоки."],
    ["uk", "У суботу моя сестра була на ринку, і вона купила яблука."],
    ["zh", "星期六我姐姐和朋友去了市场。"],
    ["ja", "土曜日に姉は友達と市場へ行きました。"],
    ["", "Op zaterdag ging mijn zus met een vriendin naar de markt om fruit te kopen."],
  ])("is recognised as %j", (language, text) => {
    expect(passageOf(text).language).toBe(language);
  });

  it("has its wraps and hyphens mended, and is parted into sentences", () => {
    const passage = passageOf(
      "The market\nMr. Brown is a well-\nknown baker, and it is impor-\ntant to him that he sells bread in\nLondon. Is it good?\n\n“Yes!” she said.",
    );
    expect(textsOf(passage, passage.sentences).filter(Boolean)).toEqual([
      "The market",
      "Mr. Brown is a well-known baker, and it is important to him that he sells bread in London.",
      "Is it good?",
      "“Yes!” she said.",
    ]);
  });

  it("is parted into words, with or without spaces", () => {
    const wordsOf = (text, language) => textsOf({ text }, passageOf(text, language).words);
    expect(wordsOf("Aujourd’hui, l’école de ma grand-mère.", "fr").join("|")).toBe(
      "Aujourd’hui|l’|école|de|ma|grand-mère",
    );
    expect(wordsOf("我喜欢学校。", "zh")).toEqual(["我", "喜欢", "学校"]);
  });

  it("is refused if it is too long or has no words, and read at the limit even with no full stop", () => {
    expect(() => passageOf("a".repeat(100_001))).toThrow("text:problem.tooLong");
    expect(() => passageOf(" 12 … ")).toThrow("text:problem.noWords");
    const { words, sentences } = passageOf("the dog ".repeat(12_500));
    expect(words).toHaveLength(25_000);
    expect(Math.max(...sentences.map(([start, end]) => end - start))).toBeLessThanOrEqual(400);
  });
});

it("suggests each word once at its level, and never a name, a number or a function word", () => {
  const text =
    "Rose gets up at seven in France. Her two dogs and the dog of Mr Baker slobber on 12 apples, because they love Rose.";
  expect(suggested(text)).toEqual(["gets up", "dogs", "slobber", "apples", "love"]);
  expect(suggested(text, "B1")).toEqual(["slobber"]);
});

describe("a picked word", () => {
  it.each([
    ["en", "She [stopped] at the door.", "to stop"],
    ["en", "The [children] are here.", "child"],
    ["en", "He [got up] late.", "to get up"],
    ["en", "They [cook] every day.", "to cook"],
    ["en", "[Slobbering] is rude.", "slobbering"],
    ["es", "Los niños [comieron] pan.", "comer"],
    ["es", "Ella [duerme] mucho.", "dormir"],
    ["es", "Ana se [levanta] temprano.", "levantarse"],
    ["es", "Hoy [tienen hambre].", "tener hambre"],
    ["es", "Veo dos [ciudades].", "la ciudad"],
    ["fr", "Ils [mangeaient] du pain.", "manger"],
    ["fr", "Elle [porte] une robe.", "porter"],
    ["fr", "Ouvre la [porte].", "la porte"],
    ["fr", "Il se [lève] tôt.", "se lever"],
    ["fr", "Voici des [pommes de terre].", "la pomme de terre"],
    ["de", "Sie ist nach Hause [gefahren].", "fahren"],
    ["de", "Er liest viele [Bücher].", "das Buch"],
    ["zh", "他在[医院]工作。", "医院"],
  ])("gets its dictionary form, and is found in its example: %s %s", (language, marked, term) => {
    const entry = entryOf(language, marked);
    expect(entry.term).toBe(term);
    expect(entry.alternatives).toBeUndefined();
    expect(gapOf(language, entry)).toBe(/\[(.*)\]/.exec(marked)[1]);
  });

  it("takes the sense that suits its sentence", () => {
    expect(entryOf("es", "Ana se [levanta] temprano de la cama.").translation).toBe("to get up");
  });

  it("is filled in, around what the teacher has typed", () => {
    const entry = entryOf("es", "Tengo dos [perros].");
    expect(entry).toMatchObject({ term: "el perro", translation: "dog", example: "Tengo dos perros." });
    expect([entry.emoji, entry.clues.length > 1]).toEqual([expect.stringMatching(/🐕|🐶/u), true]);
    expect(entryOf("es", "Tengo dos [perros].", { translation: "hound" }).translation).toBe("hound");
  });

  it("is still found in its example under a form that the teacher gave", () => {
    const entry = entryOf("es", "Ayer [supe] la verdad.", { term: "saber" });
    expect([entry.translation, gapOf("es", entry)]).toEqual(["to know", "supe"]);
  });
});

describe("taps", () => {
  const passage = passageOf("She gets up very early, then runs. Dogs bark.", "en");
  const phrases = [[4, 11]];
  const picksAfter = (...taps) =>
    taps.reduce((picks, at) => afterTap(passage, picks, passage.words[at], phrases), []);
  const shown = (picks, of = passage) =>
    textsOf(
      of,
      picks.map(({ span }) => span),
    );

  it.each([
    [[2], ["gets up"]],
    [[2, 1], []],
    [[3, 4], ["very early"]],
    [[4, 1, 3], ["gets up very early"]],
    [
      [4, 1, 3, 3],
      ["gets up", "early"],
    ],
    [
      [4, 5, 6, 7],
      ["Dogs", "then runs", "early"],
    ],
  ])("on the words %j pick %j", (taps, picked) => {
    expect(shown(picksAfter(...taps))).toEqual(picked);
  });

  it("use up the suggestions that they touch", () => {
    expect([picksAfter(8), picksAfter(8, 2)].map((picks) => untaken(phrases, picks))).toEqual([phrases, []]);
  });

  it("outlast a change to the text", () => {
    const edited = passageOf("Hello. She gets up very early, then runs. Cats bark.", "en");
    expect(shown(carriedOver(picksAfter(4, 8, 1, 5), passage, edited), edited)).toEqual([
      "then",
      "gets up",
      "bark",
      "early",
    ]);
  });
});
