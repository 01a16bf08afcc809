import { expect, expectAccessible, test } from "../support/browser";
import { LONG_NAMES } from "../support/long-names";
import {
  WORDS,
  button,
  choose,
  expectFits,
  goToPage,
  heading,
  listing,
  nextTurn,
  prepareLesson,
  press,
  scores,
  snap,
  startGame,
  startTurn,
  word,
} from "../support/projector";

const FOUR = ["Ana", "Bo", "Cy", "Dee"];

/** The word that the explainer would find on the printed list. The screen must not show it. */
async function lookUp(page) {
  const [term] = WORDS[Number(await listing(page).innerText()) - 1];
  expect(await page.locator("body").innerText()).not.toContain(term);
  return term;
}

async function endGame(page) {
  await press(page, "m");
  await button(page, "End the game").click();
  await expect(heading(page, "Well played!")).toBeVisible();
}

test.use({ reducedMotion: "no-preference" });

test("race game @full", async ({ page }) => {
  const long = "Rechtsschutzversicherungsgesellschaftenn";
  const entries = WORDS.map(([term, translation], index) => ({
    term: long.slice(0, -2) + String(index + 10),
    translation: `${term}, ${translation}`,
  }));
  await prepareLesson(page, LONG_NAMES, entries);
  await choose(page, "Race");
  await expect(page.getByRole("radio", { name: /^Quick / })).toBeChecked();
  await expect(page.getByText("About 10 minutes")).toBeVisible();
  await button(page, "More teams").click();
  await button(page, "More teams").click();
  await snap(page, "start-page-36", true);
  await startGame(page);

  await expect(page.getByRole("listitem")).toHaveCount(WORDS.length);
  await expectFits(page, "preview");
  await press(page, "Space");
  await expectFits(page, "race-ready");
  const seated = page.getByRole("main").locator("li > bdi");
  const seats = await seated.allInnerTexts();
  await startTurn(page);
  await press(page, "3");
  await button(page, "Cats").click();
  await expectFits(page, "race-playing");
  await press(page, "ArrowRight");
  await expect(heading(page, "2 teams got it")).toBeVisible();
  await press(page, "2");
  await expectFits(page, "race-review");
  await expectAccessible(page);

  await nextTurn(page);
  const missed = await word(page).innerText();
  await press(page, "n");
  await expect(page.getByText(missed)).toBeVisible();
  await nextTurn(page);
  await expect(word(page)).toBeVisible();
  for (const key of "1234567") await page.keyboard.press(key);
  // The last key bounces, into a review that is slow to draw.
  await page.evaluate(async () => {
    const [first, bounce] = [0, 1].map(() => new KeyboardEvent("keydown", { key: "8" }));
    dispatchEvent(first);
    await new Promise((resolve) => setTimeout(resolve, 400));
    dispatchEvent(bounce);
  });
  await expect(scores(page)).toHaveText([/3$/, /2$/, /3$/, /1$/, /1$/, /1$/, /1$/, /1$/]);
  await nextTurn(page);
  for (const seat of await seated.allInnerTexts()) expect(seats).not.toContain(seat);
  await expect(seated).toHaveCount(8);
  await endGame(page);
  await expectFits(page, "race-podium");
});

test("salon game @full", async ({ page }) => {
  await prepareLesson(page, LONG_NAMES);
  await choose(page, "Salon", "Traditional");
  await page.getByRole("checkbox", { name: "Explain", exact: true }).uncheck();
  await page.getByRole("checkbox", { name: "Act", exact: true }).uncheck();
  for (const box of (await page.getByRole("group", { name: "Draw" }).getByRole("checkbox").all()).slice(2))
    await box.uncheck();
  await page.getByLabel("Who starts").selectOption(LONG_NAMES[0]);
  await snap(page, "start-page-salon", true);
  await startGame(page);

  await expectFits(page, "salon-ready");
  await press(page, "Space");
  await snap(page, "salon-card");
  await press(page, "c", "d");
  // The card is in the language being learned, with the screen's beneath.
  await expect(page.locator("[lang=de]").filter({ hasText: /Rechteck/ })).toBeVisible();
  await expect(page.getByText("Squares and rectangles only")).toBeVisible();
  const roll = Number((await page.getByRole("img", { name: /^Rolled/ }).getAttribute("aria-label"))!.at(-1));
  await expectFits(page, "salon-choose");
  await expectAccessible(page);

  await startTurn(page);
  const terms = [await lookUp(page)];
  const canvas = page.getByRole("img", { name: "The drawing" });
  const { x, y } = (await canvas.boundingBox())!;
  for (const from of [60, 160]) {
    await page.mouse.move(x + from, y + from);
    await page.mouse.down();
    await page.mouse.move(x + from + 200, y + from + 90, { steps: 3 });
    await page.mouse.up();
  }
  await button(page, "Undo stroke").click();
  await expect(canvas.locator("rect")).toHaveCount(1);
  await expectFits(page, "salon-drawing");
  await press(page, "t", "0", "2", "3", "6", "ArrowRight");
  if (await listing(page).isVisible()) {
    terms.push(await lookUp(page));
    await press(page, "0", "2");
  }

  const bonus = roll <= 3 ? 2 : 1;
  await expect(page.getByRole("list", { name: "Points for this turn" }).getByRole("listitem")).toHaveText([
    new RegExp(`\\+${4 + bonus}Keeps the card \\+2Shorter time \\+${bonus}Condition \\+2$`),
    new RegExp(`\\+${terms.length}$`),
    /\+1$/,
  ]);
  for (const term of terms) await expect(page.getByText(term)).toBeVisible();
  await expectFits(page, "salon-review");
  await nextTurn(page);
  await endGame(page);
  await expectFits(page, "salon-podium");
});

test("pairs game @full", async ({ page }) => {
  // The test browser has no speakers and no voices, so it notes what it is asked to play and say.
  await page.addInitScript(() => {
    window.heard = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.heard.push("a note");
      start.call(this, when);
    };
    speechSynthesis.getVoices = () => [{ lang: "de-DE", localService: true }];
    speechSynthesis.speak = ({ text }) => window.heard.push(text);
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
  });
  await prepareLesson(page, [...FOUR, "Eli"]);
  await choose(page, "Pairs", "Traditional");
  await page.getByLabel("Seconds for a turn").fill("5");
  await page.getByLabel("The game ends").selectOption("circles");
  await startGame(page);
  await expectFits(page, "pairs-ready");

  await startTurn(page);
  await press(page, "ArrowRight");
  await expect(page.getByText("Last answer")).toBeVisible();
  await press(page, "ArrowRight");
  await expect(heading(page, "2 words guessed")).toBeVisible();
  // A foul found afterwards voids the later word too.
  await press(page, "1");
  await page.getByRole("dialog").getByRole("button", { name: "Foul" }).click();
  await expect(page.getByText("Void after the foul")).toBeVisible();
  await expect(page.getByText("12 words in the hat")).toBeVisible();
  await nextTurn(page);

  await startTurn(page);
  await press(page, "ArrowRight", "r");
  await expect(heading(page, "The referee’s card")).toBeVisible();
  await snap(page, "referee-card");
  await press(page, "Escape", "+", "+", "Space", "w");
  await snap(page, "pairs-playing");
  await press(page, "w");
  const givenUp = await lookUp(page);
  await press(page, "ArrowLeft");
  await expect(page.getByRole("main").getByRole("button", { name: /Guessed|Removed|Given up/ })).toHaveText([
    /Guessed/,
    /Removed/,
    /Given up/,
  ]);
  await expect(page.getByText(givenUp)).toHaveCount(0);
  await nextTurn(page);

  await startTurn(page);
  await expect(page.getByText("Time ran out")).toBeVisible();
  await nextTurn(page);
  await press(page, "k");
  await expect(page.getByRole("listitem")).toHaveText([/Place 1.*1 point/]);
  await goToPage(page, "Words we missed");
  await expect(page.getByRole("listitem").filter({ hasText: givenUp })).toContainText(
    WORDS.find(([term]) => term === givenUp)![1],
  );
  await expectFits(page, "recap");
  await page.getByRole("button", { name: givenUp }).click();
  expect(new Set(await page.evaluate(() => window.heard))).toEqual(new Set(["a note", givenUp]));
  await press(page, "z");
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
});

test("personal game @full", async ({ page }) => {
  await prepareLesson(page, ["Ana", "Bo"]);
  await choose(page, "Personal", "Traditional");
  await page.getByLabel("The explainer gets the word").selectOption("faceAway");
  await page.getByLabel("Who starts").selectOption("Bo");
  await startGame(page);

  for (const pair of ["Bo to Ana", "Ana to Bo"]) {
    await expect(page.getByText("Guessers, turn away from the screen.")).toBeVisible();
    await startTurn(page);
    await expect(heading(page, pair)).toBeVisible();
    await expect(word(page)).toBeVisible();
    await press(page, "ArrowRight", "f");
    await nextTurn(page);
  }
  await expect(page.getByRole("listitem")).toHaveText([/Place 1.*2 points/]);
  await button(page, "Play again").click();
  await expect(button(page, "Start")).toBeVisible();
  await expect(scores(page)).toHaveText([/0$/, /0$/]);
});

test("three rounds game @full", async ({ page }) => {
  await prepareLesson(page, FOUR);
  await choose(page, "Three rounds", "Beginners");
  await page.getByLabel("Words in the hat").fill("2");
  await page.getByLabel("The explainer gets the word").selectOption("list");
  await page.getByLabel("Preview the words first").uncheck();
  await startGame(page);

  const rounds = [];
  for (const [round, mode] of ["Explain", "Act", "One word"].entries()) {
    await expect(page.getByText(`Round ${round + 1} of 3`)).toBeVisible();
    await startTurn(page);
    await expect(page.getByText(mode, { exact: true })).toBeVisible();
    if (round === 0)
      await expect(page.locator("[data-stem]").filter({ has: page.locator("[lang=de]") })).toHaveCount(3);
    if (round === 0) await expectFits(page, "three-rounds-playing");
    const first = await lookUp(page);
    await press(page, "ArrowRight");
    rounds.push([first, await lookUp(page)].sort());
    await press(page, "ArrowRight");
    await nextTurn(page);
  }
  expect(rounds).toEqual([rounds[0], rounds[0], rounds[0]]);
  await expect(page.getByRole("listitem")).toHaveText([/Fish.*2 points/, /Cats.*4 points/]);
});

test("a word bank, and pictures for children who cannot read @full", async ({ page }) => {
  await prepareLesson(
    page,
    FOUR,
    WORDS.map(([term, translation]) => ({ term, translation, emoji: "🐶" })),
  );
  await choose(page, "Salon", "Beginners");
  await page.getByLabel("Word bank on the screen").check();
  await page.getByLabel("Draw on the screen").uncheck();
  await startGame(page);
  await expectFits(page, "preview-pictures");
  await press(page, "Space", "Space");
  await startTurn(page);
  const bank = await page.getByRole("list", { name: "Word bank" }).getByRole("listitem").allInnerTexts();
  expect(bank.sort()).toEqual(WORDS.map(([term]) => term).sort());
  await expectFits(page, "word-bank");

  await page.goto("/games/new");
  await choose(page, "Hot seat", "Standard");
  await page.getByLabel("Pictures in place of words").check();
  await startGame(page);
  await startTurn(page);
  await expect(page.getByAltText("🐶").filter({ visible: true })).toBeVisible();
  await expect(word(page)).toHaveCount(0);
  await expectFits(page, "picture-only");
});
