import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { PASSWORD, callApi, expect, expectAccessible, makeAccount, test } from "../support/browser";
import {
  WORDS,
  button,
  choose,
  expectFits,
  heading,
  prepareLesson,
  press,
  scores,
  snap,
  startGame,
  startTurn,
  word,
} from "../support/projector";

const TERMS = WORDS.map(([term]) => term);
const NAMES = "Amara Ben Chen Dana Elif Felix Gia Hugo Ines Jonas Kemal Lena Maya Nico Omar"
  .split(" ")
  .flatMap((name) => [`${name} A.`, `${name} K.`]);

/** Counts what the teacher does from now on, across pages, and returns a way to read the counts. */
async function countEffort(page: Page) {
  const listen = () => {
    const count = (event: KeyboardEvent) => {
      const isShortcut = event.ctrlKey || event.metaKey;
      if (!isShortcut) sessionStorage[event.type] = Number(sessionStorage[event.type] ?? 0) + 1;
    };
    for (const type of ["click", "keydown", "paste"]) addEventListener(type, count, true);
  };
  await page.addInitScript(listen);
  await page.evaluate(listen);
  return () =>
    page.evaluate(() => ["click", "keydown", "paste"].map((type) => `${sessionStorage[type] ?? 0} ${type}`));
}

async function paste(page: Page, lines: string[]) {
  await page.evaluate((text) => {
    const copy = (event: ClipboardEvent) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", copy, { once: true });
  }, lines.join("\n"));
  await page.keyboard.press("ControlOrMeta+c");
  await page.getByLabel("Your word list").click();
  await page.keyboard.press("ControlOrMeta+v");
}

test("play now", async ({ page }) => {
  await page.goto("/sign-up");
  await page.getByLabel("Your name").fill("Ms Weber");
  await page.getByLabel("E-mail").fill(`${randomUUID()}@school.example`);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  await expect(heading(page, "Your first game")).toBeVisible();

  await test.step("one paste of bare words and four clicks show the first words, with help", async () => {
    const effort = await countEffort(page);
    await paste(page, TERMS);
    await expect(page.getByText("12 words · German")).toBeVisible();
    await expect(button(page, "Whole class")).toBeEnabled();
    await expectAccessible(page);
    await snap(page, "play-now-pasted");
    await button(page, "Whole class").click();
    await button(page, "Let’s play").click();
    await expect(heading(page, "Pair up with your neighbour")).toBeVisible();
    await expectFits(page, "play-now-ready");
    await button(page, "Start").click();
    await expect(word(page)).toHaveCount(4);
    expect(await effort()).toEqual(["4 click", "0 keydown", "1 paste"]);
    await expect(page.locator("[data-sentences]")).toHaveCount(4);
    await snap(page, "play-now-board");
  });

  const counted = new Map<string, number>();
  await test.step("the class has nine pairs, and the teacher counts their hands", async () => {
    const terms = await word(page).allInnerTexts();
    await press(page, "ArrowRight");
    for (let pairs = 14; pairs > 9; pairs--) await button(page, "One pair fewer").click();
    for (const [index, hands] of [9, 2, 7, 6].entries()) {
      await expect(page.locator("[data-asked]")).toContainText(terms[index]);
      await press(page, String(hands));
      counted.set(terms[index], hands);
    }
    const total = [...counted.values()].reduce((sum, hands) => sum + hands);
    await expect(page.getByText(new RegExp(`Together: ${total} of`))).toBeVisible();
    await press(page, "m");
    await expect(page.getByRole("tab", { name: "Players" })).toHaveCount(0);
    await button(page, "End the game").click();
  });

  await test.step("the report has those counts and no student, and the set is kept under its topic", async () => {
    await button(page, "Word report").click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Animals");
    await expect(page.getByRole("row")).toHaveCount(1 + counted.size);
    for (const [term, hands] of counted) {
      await expect(page.getByRole("row").filter({ hasText: term })).toContainText(`${hands} of 9`);
    }
    await expect(page.getByRole("link", { name: "The class cannot see this" })).toHaveCount(0);
    await snap(page, "play-now-report", true);
    await page.getByRole("link", { name: "Word sets" }).click();
    await button(page, "Play now: Animals").click();
    await expectAccessible(page);
    await snap(page, "play-now-dialog");
    await button(page, "3 teams").click();
    await button(page, "Let’s play").click();
    await expect(scores(page)).toHaveText([/^Cats/, /^Fish/, /^Turtles/]);
  });
});

test("a visitor plays a pasted list and a shared link, and keeps both on signing in @full", async ({
  page,
  context,
}) => {
  const email = await makeAccount(page);
  const topic = { topic: "food", language: "fr", translationLanguage: "en" };
  const { id } = (await callApi(page, "POST", "/api/library", topic)).body;
  const { token } = (await callApi(page, "PUT", `/api/sets/${id}/share`)).body;
  await context.clearCookies();

  await page.goto("/");
  await paste(page, ["Unit 3:", "ci - dog", "cath - cat", "ceffyl - horse", "buwch - cow"]);
  await expect(page.getByText("Which language are these words in?")).toBeVisible();
  await expect(button(page, "2 teams")).toBeDisabled();
  await page.getByLabel("Language of the words").selectOption("cy");
  await snap(page, "play-now-home", true);
  await button(page, "2 teams").click();
  await page.waitForURL("**/screen/*");
  await expect(page.getByRole("listitem").filter({ hasText: "ceffyl" })).toBeVisible();

  await page.goto(`/share/${token}`);
  await button(page, /^Play now/).click();
  await button(page, "Whole class").click();
  await expect(button(page, "Let’s play")).toBeVisible();

  await page.goto("/games");
  await expect(page.getByText("You have no account yet")).toBeVisible();
  await page.getByRole("link", { name: "Sign in" }).click();
  await expect(page.getByText("will be kept in your account")).toBeVisible();
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await page.waitForURL("**/games");
  await expect(page.getByText("You have no account yet")).toBeHidden();
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(2);
  await page.getByRole("link", { name: "Word sets" }).click();
  await expect(button(page, "Play now: Unit 3")).toBeVisible();
});

test("the start page recommends a game, keeps a class's teams, and plays with no names @full", async ({
  page,
}) => {
  const chosen = page.getByRole("radiogroup", { name: "Game" }).getByRole("radio", { checked: true });
  const teams = () => page.getByRole("region", { name: "Teams" }).getByRole("listitem").allInnerTexts();
  const members = async () => (await teams()).map((team) => team.split(/\n+/).sort().join());
  await prepareLesson(page, NAMES);

  await expect(chosen).toHaveAccessibleName(/^Partners Recommended .* Everyone is busy/);
  await expect(page.getByRole("radio", { name: /^Pairs .* 7% of the class is busy/ })).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 1340 });
  await snap(page, "start-recommended");
  await page.getByRole("radio", { name: /^Phones or tablets / }).check();
  await expect(chosen).toHaveAccessibleName(/^Everyone guesses Recommended/);
  await page.getByRole("radio", { name: "5 min", exact: true }).check();
  await expect(chosen).toHaveAccessibleName(/^Partners Recommended/);
  await page.getByRole("radio", { name: /^Many tables / }).check();
  await expect(chosen).toHaveAccessibleName(/^Everyone guesses Recommended/);
  await snap(page, "start-everyone-tables", true);

  await choose(page, "Projector only", "Race");
  await button(page, "Keep these teams for next time").click();
  await expect(page.getByText("These are the class’s saved teams.")).toBeVisible();
  const saved = await members();
  await page.reload();
  await expect(button(page, "Start the game")).toBeEnabled();
  await choose(page, "Hot seat", "Standard");
  expect(await members()).toEqual(saved);
  await button(page, "Deal again").click();
  expect(await members()).not.toEqual(saved);
  await button(page, "Back to the saved teams").click();
  expect(await members()).toEqual(saved);
  await snap(page, "start-saved-teams", true);

  await page.getByLabel("Class", { exact: true }).selectOption("No class");
  await expect(page.getByRole("radio", { name: /^Projector only / })).toBeChecked();
  await snap(page, "start-no-class", true);
  await startGame(page);
  await expect(page.getByText("Who has not had a turn yet?")).toBeVisible();
  await expect(button(page, "Skip player")).toHaveCount(0);
  await expectFits(page, "unnamed-hot-seat");
  await startTurn(page);
  await expect(heading(page, "Cats")).toBeVisible();
});
