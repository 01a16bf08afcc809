import type { Page } from "@playwright/test";
import { presetRules } from "@/lib/engine/presets";
import { callApi, expect, expectAccessible, makeAccount, test } from "../support/browser";
import { LONG_NAMES } from "../support/long-names";
import { WORDS, button, expectFits, heading, press, scores, word } from "../support/projector";

const CLUES = ["Es ist ein Tier.", "Es lebt auf dem Bauernhof.", "Man findet es oft im Garten oder im Park."];

/** Opens a new game of a class that is dealt into this many teams. */
async function openGame(page: Page, names: string[], teams: number, rules: object, entries: object[]) {
  await makeAccount(page);
  const set = { title: "Tiere", language: "de", translationLanguage: "en", entries };
  const { body: made } = await callApi(page, "POST", "/api/sets", set);
  const { body: group } = await callApi(page, "POST", "/api/classes", { name: "7b", students: names });
  const { body: roster } = await callApi(page, "GET", `/api/privacy/classes/${group.id}`);
  const ids = roster.class.students.map(({ id }) => id);
  const { body: game } = await callApi(page, "POST", "/api/games", {
    setIds: [made.id],
    classId: group.id,
    sides: Array.from({ length: teams }, (_, side) => ids.filter((_, index) => index % teams === side)),
    firstStudentId: null,
    hatSize: null,
    preset: "standard",
    rules,
    screenLocale: "en",
  });
  await page.goto(`/screen/${game.id}`);
}

const partners = (options: object) => ({
  ...presetRules("standard", "partners", 36),
  support: "help",
  ...options,
});
const bare = WORDS.map(([term, translation]) => ({ term, translation }));

/** Plays a board until the teacher ends it, and returns its words. */
async function playBoard(page: Page, picture?: string) {
  await expect(button(page, "Start")).toBeVisible();
  await press(page, "Space");
  await expect(word(page).first()).toBeVisible();
  const terms = await word(page).allInnerTexts();
  if (picture) await expectFits(page, picture);
  await press(page, "ArrowRight");
  await expect(button(page, "Skip this count")).toBeEnabled();
  return terms;
}

async function nextBoard(page: Page) {
  await expect(button(page, "Next")).toBeEnabled();
  await press(page, "Space");
}

test("partners game", async ({ page, context }) => {
  const entries = bare.map((entry) => ({ ...entry, emoji: "🐾", clues: CLUES }));
  const rules = partners({
    ending: { kind: "circles", circles: 2 },
    partners: { pairing: "random", changesPartners: true, boardWords: 4 },
  });
  await openGame(page, LONG_NAMES, 1, rules, entries);
  const pairs = page.getByRole("list", { name: "Pairs" }).getByRole("listitem");
  await expect(pairs).toHaveCount(18);
  await expectFits(page, "partners-pairs");
  const firstPair = (await pairs.first().locator("bdi").allInnerTexts()).reverse();

  const first = await playBoard(page, "partners-board");
  await expect(page.locator("[data-asked]")).toContainText(first[0]);
  await expect(page.getByRole("main")).not.toContainText(first[1]);
  await press(page, "i", "5");
  await expectFits(page, "partners-hands");
  await expectAccessible(page);
  await page.keyboard.type("14");
  await button(page, "2 pairs").click();
  // The teacher miscounted the last word.
  await press(page, "ArrowLeft", "c");
  await expectFits(page, "partners-counted");
  await expect(page.getByText("Together: 49 of 192")).toBeVisible();
  await nextBoard(page);

  await context.setOffline(true);
  await expect(heading(page, /^Swap!/)).toBeVisible();
  await expect(pairs.first().locator("bdi")).toHaveText(firstPair);
  const second = await playBoard(page);
  await press(page, "h", "k");
  await expect(heading(page, "New partners!")).toBeVisible();
  const third = await playBoard(page);
  expect(third).toContain(first[1]);
  await press(page, "9", "9", "9", "9", "m");
  await button(page, "End the game").click();
  await context.setOffline(false);

  await button(page, "Word report").click();
  const row = (term: string) => page.getByRole("row").filter({ hasText: term }).first();
  await expect(row(first[0])).toContainText("18 of 18");
  await expect(row(first[1])).toContainText(/39%.*5 of 18.*9 of 18/);
  await expect(row(first[2])).toContainText("14 of 18");
  await expect(row(first[3])).toContainText("12 of 18");
  await expect(row(second[0])).toContainText("17 of 18");
  await expect(row(second[1])).toContainText("Not counted");
});

test("teams of neighbours count their hands in turn, on a full board of bare words @full", async ({
  page,
}) => {
  const rules = partners({ partners: { pairing: "neighbour", changesPartners: false, boardWords: 6 } });
  await openGame(page, LONG_NAMES, 2, rules, bare);
  await expect(heading(page, "Pair up with your neighbour")).toBeVisible();
  await expectFits(page, "partners-neighbours");
  await playBoard(page, "partners-bare");
  await press(page, "7", "4");
  await expectFits(page, "partners-teams");
  await expect(scores(page)).toHaveText([/7$/, /4$/]);
  await press(page, "k", "m");
  await button(page, "Earlier turns").click();
  await page.getByRole("combobox").first().selectOption("2");
  await press(page, "Escape");
  await expect(scores(page)).toHaveText([/2$/, /4$/]);
});

test("another team steals a missed word @full", async ({ page }) => {
  const rules = {
    ...presetRules("quick", "hotSeat", 6),
    hasPreview: false,
    ending: { kind: "circles", circles: 1 },
    turnSeconds: 5,
  };
  await openGame(page, LONG_NAMES.slice(0, 6), 3, rules, bare);
  await expect(page.getByText("You may steal a missed word!")).toBeVisible();
  await press(page, "Space");
  const term = await word(page).innerText();
  await expect(button(page, "Turn it over")).toBeEnabled();
  await expect(page.getByRole("main")).not.toContainText(term);
  await press(page, "Space", "3");
  await expect(page.getByRole("main")).toContainText(term);
  await expectFits(page, "steal");
  await expect(scores(page)).toHaveText([/0$/, /0$/, /1$/]);
});
