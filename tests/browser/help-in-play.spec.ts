import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { callApi, expect, expectAccessible, signUp } from "../support/browser";
import { expectHandy, joinAs, joinCode, tap, test } from "../support/phones";
import {
  button,
  choose,
  expectFits,
  heading,
  press,
  snap,
  startGame,
  startTurn,
  word,
} from "../support/projector";

/** The lexicon's four longest French sentences. */
const LONG = readFileSync("lib/lexicon/data/fr/clues.tsv", "utf8")
  .split("\n")
  .map((line) => line.split("\t")[1] ?? "")
  .sort((a, b) => b.length - a.length)
  .slice(0, 4);
const BAKERY = {
  term: "la boulangerie",
  translation: "bakery",
  emoji: "🥖",
  related: ["le pain", "le croissant", "le magasin"],
  clues: LONG,
};

const sentences = (page: Page) => page.locator("[data-sentences] li");
const stems = (page: Page) => page.locator("[data-stem]");

async function prepare(page: Page, entries: object[], students: string[]) {
  await signUp(page);
  const set = { title: "En ville", language: "fr", translationLanguage: "en", entries };
  const { body } = await callApi(page, "POST", "/api/sets", set);
  await callApi(page, "POST", "/api/classes", { name: "7b", students });
  return body.id;
}

/** The phone does not scroll, and its fitted text is whole and can be read. */
async function expectWhole(phone: Page, name: string) {
  const faults = () =>
    phone.evaluate(() =>
      [...document.querySelectorAll<HTMLElement>("main, [data-fit]")].flatMap((box) => {
        const content = box.matches("main") ? undefined : (box.firstElementChild as HTMLElement);
        const scale = Number(content?.style.scale || 1);
        const isTiny = content && parseFloat(content.style.fontSize) * scale < 0.7;
        const height = content ? content.offsetHeight * scale : box.scrollHeight;
        return isTiny || height > box.clientHeight + 1 ? box.outerHTML.slice(0, 250) : [];
      }),
    );
  await expectHandy(phone, name);
  await expect.poll(faults, { message: name, timeout: 3000 }).toEqual([]);
}

test("the projector reveals a word's sentences, and switches support with no network @full", async ({
  page,
}) => {
  await prepare(
    page,
    [BAKERY, { term: "j'ai faim", translation: "I'm hungry", level: "phrase" }],
    [..."ABCDEFGH"],
  );
  await page.goto("/games/new");
  await page.getByLabel("Only simple words").check();
  await expect(page.getByText("· 1 word")).toBeVisible();
  await snap(page, "simple-words");
  await choose(page, "Race");
  await page.getByLabel("Seconds for a word").fill("300");
  await startGame(page);
  await press(page, "Space");
  await startTurn(page);
  await expect(sentences(page)).toHaveText(LONG.slice(0, 1));
  await expectFits(page, "first-sentence");
  await button(page, "Hint").click();
  await press(page, "Shift", "h", "h");
  await expect(sentences(page)).toHaveText(LONG);
  await expect(button(page, "Hint")).toBeDisabled();
  await expectFits(page, "four-sentences");
  await press(page, "l");
  await expect(sentences(page).locator("[lang=en]")).toHaveCount(4);
  await expectFits(page, "sentences-with-meanings");
  await expectAccessible(page);

  await page.route("**/commands", (route) => route.abort());
  await press(page, "m");
  await button(page, "Support").click();
  await button(page, /^Plain /).click();
  await snap(page, "support-menu");
  await press(page, "Escape");
  await button(page, "Go on").click();
  await expect(word(page)).toHaveText("la boulangerie");
  await expect(page.getByText("Useful words")).toBeVisible();
  await expect(sentences(page)).toHaveCount(0);
  await expectFits(page, "related-words");
});

test("a phone gives its explainer sentences or a teacher's stems @full", async ({ page, phone }) => {
  const setId = await prepare(
    page,
    [BAKERY, { term: "le lampadaire", translation: "street lamp" }],
    ["Ana", "Bo"],
  );
  await page.goto(`/sets/${setId}`);
  await button(page, "Sentence stems").click();
  const nouns = page.getByLabel("Nouns");
  await nouns.fill((await nouns.inputValue()).replace("dans la nature", "dans la rue"));
  await snap(page, "stems-dialog");
  await button(page, "Save the stems").click();
  await expect(nouns).toBeHidden();
  await page.goto(`/sets/${setId}/print?clues=true`);
  await expect(page.getByText(LONG[3])).toBeVisible();
  await snap(page, "slips-with-clues");

  await page.goto("/games/new");
  await choose(page, "Phones or tablets", "Pairs", "Beginners");
  await page.getByLabel("Seconds for a turn").fill("300");
  await page.getByLabel(/word bank/i).check();
  await button(page, "Start the game").click();
  const code = await joinCode(page);
  const phones = [await joinAs(await phone(), code, "Ana"), await joinAs(await phone(), code, "Bo")];
  await press(page, "Space");
  await button(page, "Let’s play").click();
  await expect(heading(phones[0], /^(Your turn|You guess)!$/)).toBeVisible();
  const [explainer, guesser] = (await heading(phones[0], "Your turn!").isVisible())
    ? phones
    : phones.toReversed();
  await tap(explainer, "Start");

  for (let drawn = 0; drawn < 2; drawn++) {
    const term = await word(explainer).innerText();
    await tap(explainer, "Translate");
    if (term === BAKERY.term) {
      await tap(explainer, "Hint", "Hint", "Hint");
      await expect(sentences(explainer)).toHaveCount(4);
    } else await expect(stems(explainer).last()).toContainText("in towndans la rue");
    await expectWhole(explainer, term);
    await expect(guesser.getByRole("list", { name: "Word bank" })).toBeVisible();
    for (const other of [guesser, page]) await expect(sentences(other).or(stems(other))).toHaveCount(0);
    await tap(explainer, "Guessed");
    await expect(word(explainer).filter({ hasText: term })).toBeHidden();
  }

  await page.goto(`${page.url()}/list`);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(LONG[3])).toBeVisible();
  await expect(stems(page)).toHaveCount(3);
  await snap(page, "list-with-help");
});

test("the projector fits a sentence builder, beside a word or a list's number and the word bank @full", async ({
  page,
}) => {
  await prepare(
    page,
    Array.from({ length: 15 }, (_, i) => ({ term: `le lampadaire ${i}`, translation: "street lamp" })),
    [..."ABCD"],
  );
  for (const format of ["Hot seat", "Pairs"]) {
    await page.goto("/games/new");
    await choose(page, format, "Beginners");
    if (format === "Pairs") await page.getByLabel(/word bank/i).check();
    await startGame(page);
    await press(page, "Space");
    await startTurn(page);
    await expect(stems(page)).toHaveCount(3);
    await press(page, "l");
    await expect(stems(page).first()).toContainText("a thing");
    await expectFits(page, `builder-${format}`);
  }
});
