import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { writeEmojiPictures } from "@/lib/cli/setup/emoji-pictures.mjs";
import { animalAt } from "@/lib/games/seats/animals";
import { emojiParts, emojiUrls } from "@/lib/text/emoji";

const fileOf = (url) => readFileSync(`public${url}`, "utf8");
beforeAll(writeEmojiPictures);

it.each([
  ["🐈", "1f408"],
  ["❤️", "2764"],
  ["❤", "2764"],
  ["👍🏽", "1f44d-1f3fd"],
  ["👩🏿‍⚕️", "1f469-1f3ff-200d-2695"],
  ["7️⃣", "37-20e3"],
  ["🇫🇷", "1f1eb-1f1f7"],
  ["🇪🇺", "1f1ea-1f1fa"],
  ["🏴󠁧󠁢󠁷󠁬󠁳󠁿", "1f3f4-e0067-e0062-e0077-e006c-e0073-e007f"],
  ["🏳️‍🌈", "1f3f3-200d-1f308"],
  ["👉", "1f449"],
  ["👪", "1f46a"],
  ["👨‍👩‍👧‍👦", "1f468-200d-1f469-200d-1f467-200d-1f466"],
])("draws %s as one picture", (emoji, name) => {
  expect(emojiParts(emoji)).toEqual([{ text: emoji, url: `/emoji/${name}.svg` }]);
  expect(fileOf(`/emoji/${name}.svg`)).toMatch(/^<svg .*<path /);
  expect(fileOf(`/emoji/${name}.svg`)).not.toContain("undefined");
});

it("keeps plain text, digits included, between the pictures", () => {
  const shown = emojiParts("2 × 🍎🇩🇪🇫🇷 #1 <b>").map(({ text, url }) => (url ? [text] : text));
  expect(shown).toEqual(["2 × ", ["🍎"], ["🇩🇪"], ["🇫🇷"], " #1 <b>"]);
  expect(emojiParts("")).toEqual([]);
});

it("leaves an emoji that has no drawing to the device's font", () => {
  expect(emojiUrls("\u{1faff}").map(fileOf)).toEqual([expect.stringContaining(">\u{1faff}</text>")]);
});

it("draws every student's animal", () => {
  const animals = Array.from({ length: 200 }, (_, position) => animalAt(position));
  expect(animals.filter((animal) => !emojiUrls(animal).map(fileOf).join().includes("<path"))).toEqual([]);
});

it("ships the licence with the pictures", () => {
  expect(fileOf("/emoji/LICENSE.txt")).toMatch(/Microsoft[^]*HatScripts[^]*Permission is hereby granted/);
});
