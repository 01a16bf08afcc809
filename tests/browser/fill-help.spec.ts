import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { test as base, callApi, expect, expectAccessible, signUp } from "../support/browser";
import { makeSet } from "../support/browser-sets";
import { unreadableText } from "../support/cut-off-text";
import { encode } from "../support/import-files";
import { button, choose, press, snap, startGame, startTurn, word } from "../support/projector";

/** The school's drafting service is a stand-in, which fails on a batch that holds "Flurp 21". */
const test = base.extend({
  settings: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads which fixtures are needed from this pattern
    async ({}, use) => {
      const server = createServer(async (request, response) => {
        const asked = JSON.parse((await json(request)).messages.at(-1).content);
        if (asked.some(({ term }) => term === "Flurp 21")) return response.writeHead(400).end();
        const words = asked.map(({ term }) => ({ term, emoji: "🎲", clues: ["C'est inventé."] }));
        const reply = { choices: [{ message: { content: JSON.stringify({ words }) } }] };
        response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(reply));
      }).listen(0, "127.0.0.1");
      await once(server, "listening");
      await use({ DRAFT_URL: `http://127.0.0.1:${server.address().port}/v1`, DRAFT_MODEL: "small" });
      server.close().closeAllConnections();
    },
    { scope: "worker" },
  ],
});

const PAIRS = `la fraise - strawberry
la pomme - apple
le fromage - cheese
le pain - bread
manger - to eat
la boulangerie - bakery
le lait - milk
l'œuf (m) - egg
le poulet - chicken
la carotte - carrot
le gâteau - cake
la glace - ice cream
le chien - dog
le chat - cat
le cheval - horse
la maison - house
l'école (f) - school
le livre - book
le vélo - bike
la voiture - car
nager - to swim
dormir - to sleep
heureux/-euse - happy
le soleil - sun
la pluie - rain`;

const rowOf = (page: Page, term: string) =>
  page
    .getByRole("list", { name: "Help for each word" })
    .getByRole("listitem")
    .filter({ has: page.getByLabel(`Add help to “${term}”`) });
const entriesOf = async (page: Page, id: string) =>
  (await callApi(page, "GET", `/api/sets/${id}`)).body.entries;

test("bare list", async ({ page }) => {
  await signUp(page);
  await callApi(page, "POST", "/api/classes", { name: "7b", students: [..."ABCDEFGH"] });
  await page.goto("/sets/import");
  await page.getByLabel("Paste your list").fill(PAIRS);
  await expect(page.getByLabel("Language of the words")).toHaveValue("fr");
  await snap(page, "fill-before");
  await button(page, "Fill in the help").click();
  await expect(page.getByText("Words that get help: 25 of 25")).toBeVisible();
  await expect(rowOf(page, "la fraise").getByAltText("🍓")).toBeVisible();
  await expect(page.getByText("This help is model-written")).toBeVisible();
  await expectAccessible(page);
  await snap(page, "fill-import", true);
  await button(page, "Import 25 words").click();
  await page.getByRole("link", { name: /^Play with/ }).click();
  await expect(button(page, "Start the game")).toBeEnabled();
  const entries = await entriesOf(page, new URL(page.url()).searchParams.get("set"));
  expect(entries.filter(({ emoji, clues }) => !emoji || clues.length < 2)).toEqual([]);

  await choose(page, "Race");
  await page.getByLabel("Seconds for a word").fill("300");
  await startGame(page);
  await press(page, "Space");
  await startTurn(page);
  const term = await word(page).innerText();
  const { emoji, clues } = entries.find((entry) => entry.term === term);
  await expect(page.getByAltText(emoji).first()).toBeVisible();
  await press(page, "h");
  await expect(page.locator("[data-sentences] li")).toHaveText(clues.slice(0, 2));
  await snap(page, "fill-turn");
});

test("the editor asks about senses, finds pictures and clues, and drafts the rest @full", async ({
  page,
}) => {
  await signUp(page);
  const unknown = Array.from({ length: 21 }, (_, index) => `Flurp ${index + 1}`);
  const terms = ["l'avocat", "le chien", "le chat", ...unknown];
  const id = await makeSet(page, terms, { language: "fr", translationLanguage: "" });
  const saved = async () => {
    await expect(page.getByText("All changes saved")).toBeVisible();
    return entriesOf(page, id);
  };
  await page.goto(`/sets/${id}`);
  const bare = await saved();

  await page.route("**/lexicon/offers", (route) => route.abort(), { times: 1 });
  await button(page, "Fill in the help").click();
  await button(page, "Try again").click();
  await expect(page.getByLabel("Add translations: English")).toBeChecked();
  await expect(page.getByText("Meanings to choose: 1.")).toBeVisible();
  await snap(page, "fill-editor");
  await button(page, /^lawyer /).click();
  await page.getByLabel("Add help to “le chat”").uncheck();
  await page.route("**/lexicon/drafts", () => undefined, { times: 1 });
  const asked = page.waitForRequest("**/lexicon/drafts");
  await button(page, "Draft the rest (21)").click();
  await asked;
  await button(page, "Stop").click();
  await button(page, "Draft the rest (21)").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await expect(rowOf(page, "Flurp 1")).toContainText("Draft");
  await expect(rowOf(page, "Flurp 1")).toBeInViewport();
  await expect(page.getByText("Words that get help: 2 of 24")).toBeVisible();
  await expectAccessible(page);
  await snap(page, "fill-drafts");
  await button(page, "Tick all drafts (20)").click();
  await button(page, "Add this help").click();
  const filled = await saved();
  expect(filled.slice(0, 4)).toMatchObject([
    { translation: "lawyer" },
    { translation: "dog", partOfSpeech: "noun" },
    bare[2],
    { clues: ["C'est inventé."] },
  ]);
  await button(page, "Undo").click();
  expect(await saved()).toEqual(bare);

  await page.getByTitle("Find a picture for “le chat”").click();
  await expect(button(page, "cat")).toBeVisible();
  await snap(page, "fill-pictures");
  await page.getByRole("dialog").getByRole("searchbox").fill("fresa");
  await button(page, "strawberry").click();
  await expect(page.getByLabel("Emoji, row 3")).toBeFocused();
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await page.getByLabel("Search the sentences").waitFor();
  await snap(page, "fill-clues");
  await page.getByLabel("Search the sentences").fill("animal");
  await page.getByRole("checkbox", { name: "It's an animal." }).check();
  await page.getByLabel("Write a sentence of your own").fill("Garfield en est un.");
  await expectAccessible(page);
  await button(page, "Use these clues").click();
  expect((await saved())[2]).toMatchObject({
    emoji: "🍓",
    clues: ["C'est un animal.", "Garfield en est un."],
  });
});

test("New game and homework offer the help, and keep their forms @full", async ({ page }) => {
  await signUp(page);
  const id = await makeSet(page, ["l'avocat", "le chien", "le chat"], { language: "fr" });
  const { body } = await callApi(page, "POST", "/api/classes", { name: "7b", students: [..."ABCD"] });
  const warning = page.getByText("Words with no picture or clues: 3.");
  await page.goto("/games/new");
  await expect(warning).toBeVisible();
  await button(page, "D").first().click();
  await snap(page, "fill-new-game");
  await button(page, "Fill in the help").click();
  await button(page, "Add this help").click();
  await expect(page.getByText("Words filled in: 2.")).toBeVisible();
  await expect(warning).toBeHidden();
  await expect(button(page, "D").first()).toHaveAttribute("aria-pressed", "true");
  await button(page, "Undo the help").click();
  await expect(warning).toBeVisible();

  await page.goto(`/classes/${body.id}/review`);
  await button(page, "Assign a set").click();
  await page.getByLabel("Due date").fill("2099-03-01");
  await expect(warning).toBeVisible();
  await snap(page, "fill-homework");
  await button(page, "Fill in the help").click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(rowOf(page, "le chien")).toBeVisible();
  await snap(page, "fill-phone");
  expect(await unreadableText(page)).toEqual([]);
  await button(page, "Add this help").click();
  await button(page, "Save").click();
  await expect(button(page, /^Due .*2099/)).toBeVisible();
  expect((await entriesOf(page, id)).map(({ translation }) => translation)).toEqual(["", "dog", "cat"]);
});

test("a new set takes its languages from its words, and choosing one keeps the file's letters @full", async ({
  page,
}) => {
  await signUp(page);
  await page.goto("/sets/new");
  await page.getByLabel("Title").fill("Unit 1");
  await page.getByLabel("Words", { exact: true }).fill("gato\nperro\nleche\nqueso");
  await expect(page.getByLabel("Language of the words")).toHaveValue("es");
  await button(page, "Fill in the help").click();
  await expect(rowOf(page, "perro")).toContainText("dog");
  await page.reload();
  await expect(rowOf(page, "perro")).toContainText("dog");
  await snap(page, "fill-new-set");
  await page.getByLabel("Language of the translations").selectOption("fr");
  await expect(rowOf(page, "perro")).toContainText("le chien");
  await button(page, "Save and edit").click();
  await expect(page.getByRole("gridcell", { name: "le chien", exact: true })).toBeVisible();

  await page.goto("/sets/import");
  const list = "horse;koń\nturtle;żółw\nbook;książka\nspoon;łyżka\nsun;słońce\n";
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  const buffer = Buffer.from(encode(list, "windows-1250"));
  await (await chooser).setFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(button(page, "Import 5 words")).toBeEnabled();
  await page.getByLabel("Language of the words").selectOption("en");
  await expect(button(page, "Import 5 words")).toBeEnabled();
  await expect(page.getByLabel("Encoding")).toHaveValue("windows-1250");
});

test("an import into a set with no translations gives it the teacher's language", async ({ page }) => {
  await signUp(page);
  const entries = [{ term: "le chien", emoji: "🦴" }];
  const id = await makeSet(page, [], { language: "fr", translationLanguage: "", entries });
  await page.goto(`/sets/import?into=${id}`);
  await page.getByLabel("Paste your list").fill("le chien\nle chat");
  await button(page, "Fill in the help").dblclick();
  await button(page, "Import 2 words").click();
  await expect(page.getByText("1 word updated")).toBeVisible();
  expect((await callApi(page, "GET", `/api/sets/${id}`)).body).toMatchObject({
    translationLanguage: "en",
    entries: [{ translation: "dog", emoji: "🦴" }, { translation: "cat" }],
  });
});
