import { expect, it } from "vitest";
import { encode } from "../../support/import-files";
import { readNames, readWords } from "./read";
import rosterCases from "./roster-cases.json";
import wordCases from "./word-cases.json";

it.each(wordCases)("reads words: $name", async ({ text, encoding, words, language, translationLanguage }) => {
  for (const input of [text, encode(text, encoding)]) {
    expect((await readWords(input, `${language} ${translationLanguage}`)).pairs).toEqual(words);
  }
});

it.each(rosterCases)("reads a roster: $name", async ({ text, encoding, students }) => {
  for (const input of [text, encode(text, encoding)])
    expect((await readNames(input)).names).toEqual(students);
});
