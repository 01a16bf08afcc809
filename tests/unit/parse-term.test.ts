import fc from "fast-check";
import { expect, it } from "vitest";
import { withoutArticle } from "@/lib/text/articles";
import { parseTerm } from "@/lib/text/notation/parse-term";
import { partOfSpeechOf } from "@/lib/text/part-of-speech";

it.each([
  ["fr", "la boulangerie", { forms: ["la boulangerie"], notes: [] }],
  ["fr", "usine l’ (f)", { forms: ["l’usine"], notes: ["f"], partOfSpeech: "noun" }],
  ["fr", "heureux/-euse", { forms: ["heureux", "heureuse"], notes: [] }],
  ["fr", "(se) laver", { forms: ["se laver", "laver"], notes: [] }],
  ["fr", "qu'est-ce que c'est ?", { forms: ["qu'est-ce que c'est ?"], notes: [] }],
  ["fr", "Bonjour, Monsieur", { forms: ["Bonjour, Monsieur"], notes: [] }],
  ["fr", "le grand-père", { forms: ["le grand-père"], notes: [] }],
  ["es", "el/la profesor(a)", { forms: ["el profesor", "la profesora"], notes: [] }],
  ["de", "das Haus <-es, Häuser>", { forms: ["das Haus"], notes: ["-es, Häuser"] }],
  ["de", "die E-Mail, -s", { forms: ["die E-Mail"], notes: ["-s"] }],
  ["de", "sich freuen auf + Akk.", { forms: ["sich freuen auf"], notes: ["+ Akk."] }],
  ["en", "kind, nice; friendly", { forms: ["kind", "nice", "friendly"], notes: [] }],
  ["en", "bat (sport)", { forms: ["bat"], notes: ["sport"] }],
  ["en", "borrow /ˈbɒrəʊ/ v.", { forms: ["borrow"], notes: ["v."], reading: "ˈbɒrəʊ", partOfSpeech: "verb" }],
  ["ru", "молоко́", { forms: ["молоко"], notes: [] }],
  ["ja", "たべる【食べる】", { forms: ["食べる"], notes: [], reading: "たべる" }],
  ["zh", "哪儿 (nǎr)", { forms: ["哪儿"], notes: [], reading: "nǎr" }],
])("reads %s: %s", (language, text, parsed) => {
  expect(parseTerm(text, language)).toEqual({ headword: parsed.forms[0], ...parsed });
});

it("gives any text a headword that is its first form", () => {
  const pieces = [
    ..."()[]<>/|,;-+·:~ ",
    "le",
    "la",
    "e",
    "ami",
    "Hund",
    "v.",
    "sb",
    "食",
    "た",
    "constructor",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(""));
  const language = fc.constantFrom("fr", "de", "en", "ja", "zh", "ko", "constructor", "");
  fc.assert(
    fc.property(text, language, (written, tag) => {
      const { headword, forms } = parseTerm(written, tag);
      expect([forms[0], headword === ""]).toEqual([headword, written.trim() === ""]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it.each([
  ["noun", "n. | nf | m. | (n.f.) | Substantiv | nom | 名词 | noun, plural | сущ."],
  ["verb", "v | vt. | глагол | u-verb | irregular verb | 動詞"],
  ["adjective", "adj. | Adjektiv | い形容詞"],
  ["other", "prep. | Präposition"],
  [undefined, " | kitchen | 12"],
])("takes labels for %s", (part, labels) => {
  for (const label of labels.split(" | ")) expect([label, partOfSpeechOf(label)]).toEqual([label, part]);
});

it.each([
  ["fr", "de l’eau", "eau"],
  ["fr-CA", "L'école", "école"],
  ["fr", "la", "la"],
  ["it", "della carne", "carne"],
  ["en", "to run", "run"],
  ["en", "die out", "die out"],
])("takes the article off %s: %s", (language, form, bare) => {
  expect(withoutArticle(form, language)).toBe(bare);
});
