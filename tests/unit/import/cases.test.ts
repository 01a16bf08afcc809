import { expect, it } from "vitest";
import { readPastedWords } from "@/lib/words/import/read-text";
import wordCases from "./word-cases.json";

it.each(wordCases)("reads pasted words: $name", ({ text, words, ...languages }) => {
  expect(readPastedWords(text, languages).words.map((word) => [word.term, word.translation])).toEqual(words);
});
