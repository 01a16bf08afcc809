import type { Page } from "@playwright/test";
import { formatOf } from "@/lib/engine/format-of";
import { presetRules } from "@/lib/engine/presets";
import { FORMATS } from "@/lib/engine/rules";
import { seatingOf } from "@/lib/engine/sides";
import { callApi, expect, expectAccessible, makeAccount, test } from "../support/browser";
import { showDemonstrations } from "../support/demonstrations";
import { button, expectFits, heading, press, scores, snap, startTurn, WORDS } from "../support/projector";
import { CLASS, stageGame } from "../support/staged-game";

const NAMES = ["Ana", "Bo", "Cy", "Di", "Eli", "Fay"];
const scene = (page: Page) => page.locator("[data-demonstration] [data-beat]");

/** Signs a teacher up, and gives a way to make games for their class. */
async function aClass(page: Page) {
  await makeAccount(page);
  const entries = WORDS.map(([term, translation], at) => ({
    term,
    translation,
    emoji: at === 0 ? "🐶" : "",
  }));
  const set = { title: "Tiere", language: "de", translationLanguage: "en", entries };
  const setId = (await callApi(page, "POST", "/api/sets", set)).body.id;
  const classId = (await callApi(page, "POST", "/api/classes", { name: "7b", students: NAMES })).body.id;
  const { students } = (await callApi(page, "GET", `/api/privacy/classes/${classId}`)).body.class;
  const ids = students.map(({ id }) => id);
  return async (format, rules = {}, screenLocale = "en"): Promise<string> => {
    const made = await callApi(page, "POST", "/api/games", {
      setIds: [setId],
      classId,
      sides: [ids.slice(0, 3), ids.slice(3)],
      firstStudentId: null,
      hatSize: null,
      preset: "standard",
      screenLocale,
      rules: { ...presetRules("standard", format, NAMES.length), hasWarmUp: false, ...rules },
    });
    expect(made).toMatchObject({ status: 200 });
    return made.body.id;
  };
}

test("a game shows how it is played, once, and Rules says only that @full", async ({
  page,
  context,
  app,
}) => {
  await showDemonstrations(context, app.url);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const aGame = await aClass(page);
  const id = await aGame("hotSeat", { mode: "show", ending: { kind: "time", minutes: 10, bellAt: null } });
  await page.goto(`/screen/${id}`);
  await expect(heading(page, "How to play")).toBeVisible();

  await test.step("it plays offline, and goes on by itself", async () => {
    await context.setOffline(true);
    await expect(page.locator("[aria-current=step]")).toContainText("Not a sound!");
    await expect(scene(page)).toHaveAttribute("data-beat", "secondClue");
    await snap(page, "demonstration");
    await expect(button(page, "Start")).toBeVisible();
    await expect(button(page, "Undo")).toBeDisabled();
    await context.setOffline(false);
    await page.reload();
    await expect(button(page, "Start")).toBeVisible({ timeout: 10_000 });
  });

  await test.step("a mime is not told that gestures are a foul", async () => {
    await startTurn(page);
    await press(page, "ArrowRight", "r");
    const rules = page.getByRole("dialog");
    await expect(rules.getByRole("listitem")).toContainText([/back to the screen/, /Not a sound/, /a point/]);
    await expect(rules).not.toContainText(/referee|gestures/);
    await expectAccessible(page);
    await snap(page, "rules");
    await button(page, "Show us how").click();
    await expect(scene(page)).toHaveAttribute("data-beat", "word");
    await snap(page, "rules-replay");
    const saved = page.waitForResponse((answer) => Boolean(answer.request().postData()?.includes("endTurn")));
    await press(page, "Escape", "e");
    await saved;
  });

  await test.step("the class goes straight into a format that it knows", async () => {
    await page.goto(`/screen/${await aGame("hotSeat")}`);
    await expect(button(page, "Start")).toBeVisible({ timeout: 10_000 });
  });

  await test.step("a new one is three still pictures with reduced motion, which a clicker skips", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`/screen/${await aGame("race", { mode: "draw", hasPreview: true }, "de")}`);
    await expect(page.getByRole("main").getByRole("listitem").nth(1)).toContainText("Zeichne das Wort.");
    await expect(scene(page)).toHaveCount(0);
    await expectFits(page, "demonstration-still");
    await press(page, "PageDown");
    await expect(page.getByText("der Hund")).toBeVisible({ timeout: 2000 });
  });
});

test("a substitute reads the note, takes the register and prints the answers @full", async ({
  page,
  browser,
}) => {
  const NOTE = "<b>Song</b> first.\nThen play.";
  await (
    await aClass(page)
  )("hotSeat");
  await page.goto("/games");
  await button(page, "Link for a substitute").click();
  await page.getByLabel("Your note to the substitute").fill("x".repeat(2001));
  await button(page, "Make the link").click();
  await expect(page.getByText("at most 2,000 characters")).toBeVisible();
  await page.getByLabel("Your note to the substitute").fill(NOTE);
  await snap(page, "substitute-link");
  await button(page, "Save the note").click();
  await expect(button(page, "Save the note")).toHaveCount(0);
  const link = await page.getByLabel("Host link").inputValue();

  const substitute = await (await browser.newContext()).newPage();
  await substitute.goto(link);
  await expect(substitute.getByRole("region", { name: "A note from the teacher" })).toContainText(NOTE);
  await button(substitute, "Ana").click();
  await expect(substitute.getByText("Here: 5 of 6")).toBeVisible();
  await expect(substitute.getByText("der Hund")).toBeHidden();
  await expectAccessible(substitute);
  await snap(substitute, "cover", true);
  await substitute.emulateMedia({ media: "print" });
  const first = substitute.getByRole("listitem").first();
  await expect(first).toHaveText(/^1.*der Hund.*dog$/);
  await expect(first.locator("img")).toBeVisible();
  await snap(substitute, "cover-print", true);
  await substitute.emulateMedia({ media: "screen" });

  await substitute.getByRole("link", { name: "Go to the game" }).click();
  await expect(substitute.getByRole("main")).toContainText("Bo");
  await expect(substitute.getByRole("main")).not.toContainText("Ana");
  const saved = substitute.waitForResponse(/commands$/);
  await startTurn(substitute);
  await saved;
  await substitute.goto(link);
  await expect(scores(substitute)).toHaveCount(2);
  await substitute.context().close();
});

test("the home page plays by itself, and its demo starts with no scripts @full", async ({
  page,
  browser,
  app,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  const showreel = page.getByRole("img", { name: /A word jumps out of the hat/ });
  await expect(showreel).toContainText("Rocket!");
  await button(page, "Pause the animation").click();
  await snap(page, "home-playing");

  const context = await browser.newContext({ javaScriptEnabled: false });
  const bare = await context.newPage();
  await bare.goto("/");
  await expect(button(bare, "Play a demo game")).toBeEnabled();
  await button(bare, "Play a demo game").click();
  await bare.waitForURL("**/screen/*");

  await page.context().addCookies(await context.cookies());
  await showDemonstrations(page.context(), app.url);
  await page.goto(bare.url());
  await expect(scene(page)).toBeVisible();
  await expectFits(page, "demo-opening");
  await context.close();
});

test("every format's demonstration fits the screen in Russian and Arabic @full", async ({
  page,
  context,
  app,
}) => {
  await showDemonstrations(context, app.url);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (const [index, format] of FORMATS.entries()) {
    const rules = presetRules("standard", format, CLASS.length);
    const sides = { teams: 8, pairs: CLASS.length / 2, individuals: CLASS.length }[seatingOf(rules)];
    await context.clearCookies({ name: /authjs|badge/ });
    await stageGame(page, {
      rules: { ...rules, ending: { kind: "circles", circles: 1 } },
      sides,
      settings: () => ({ screenLocale: index % 4 === 3 ? "ar" : "ru" }),
    });
    // Everyone guesses waits in a lobby for its devices.
    if (formatOf(rules).hasPrivateAnswers)
      await callApi(page, "POST", `/api/games/${page.url().split("/").at(-1)}/room`, { type: "start" });
    await expect(scene(page)).toBeVisible();
    await expectFits(page, `demonstration-${format}`);
  }
});
