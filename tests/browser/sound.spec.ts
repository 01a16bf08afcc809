import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/browser";
import {
  button,
  choose,
  heading,
  prepareLesson,
  press,
  snap,
  startGame,
  startTurn,
} from "../support/projector";

/** Longer than any rest in the music. */
const SILENCE_MS = 1200;

/** The time since the page last began a note. */
const silence = (page: Page) => page.evaluate(() => performance.now() - (window.lastNoteAt ?? -Infinity));
const expectSilence = (page: Page) => expect.poll(() => silence(page)).toBeGreaterThan(SILENCE_MS);

/** An effect begins all its notes at once, so only music keeps beginning them. */
async function expectMusic(page: Page) {
  for (let heard = 0; heard < 3; heard++) {
    const last = await page.evaluate(() => window.lastNoteAt);
    await page.waitForFunction((at) => window.lastNoteAt !== at, last);
  }
}

test(
  "music follows the game in one window, and obeys its settings",
  { tag: "@full" },
  async ({ page, context }) => {
    await context.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (when) {
        window.lastNoteAt = performance.now();
        start.call(this, when);
      };
    });
    await prepareLesson(page, ["Ana", "Bo", "Cy", "Dee"]);
    await choose(page, "Hot seat");
    await startGame(page);
    await expect(heading(page, "These words go into the hat")).toBeVisible();
    await expectSilence(page);
    await press(page, "Space");
    await expectMusic(page);

    await test.step("a pause and the S key stop it", async () => {
      await startTurn(page);
      await press(page, "ArrowRight");
      await expectMusic(page);
      await press(page, "Space");
      await expectSilence(page);
      await press(page, "Space");
      await expectMusic(page);
      await press(page, "s");
      await expectSilence(page);
      await press(page, "s", "Space", "e");
      await expectMusic(page);
    });

    await test.step("it moves to the window that runs the game", async () => {
      const second = await context.newPage();
      await second.goto(page.url());
      await expect(button(second, "Run it from here")).toBeVisible();
      await expectSilence(second);
      await button(second, "Run it from here").click();
      await expectMusic(second);
      await expectSilence(page);
      await second.close();
      await button(page, "Run it from here").click();
      await expectMusic(page);
    });

    await test.step("the volumes and quiet mode are remembered", async () => {
      await press(page, "m");
      await page.getByRole("slider", { name: "Music" }).fill("3");
      await snap(page, "sound-panel");
      await page.getByLabel("Quiet mode").check();
      await expectSilence(page);
      await page.reload();
      await button(page, "Teacher").click();
      await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("3");
      await expect(page.getByRole("slider", { name: "Effects" })).toHaveValue("7");
      await expect(page.locator("[data-projector]")).toHaveAttribute("data-still");
      await expectAccessible(page);
      await page.getByLabel("Quiet mode").uncheck();
    });

    await test.step("the podium's music ends with the page", async () => {
      await button(page, "End the game").click();
      await expectMusic(page);
      await button(page, "Word report").click();
      await expectSilence(page);
    });
  },
);
