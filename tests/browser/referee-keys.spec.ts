import { expect, test } from "../support/browser";
import {
  button,
  choose,
  listing,
  prepareLesson,
  press,
  scores,
  snap,
  startGame,
  startTurn,
} from "../support/projector";

const FOUR = ["Dee", "Cy", "Bo", "Ana"];

test("a Race review survives a repeated key, and takes the teams in a new order @full", async ({ page }) => {
  await prepareLesson(page, FOUR);
  await choose(page, "Race");
  await startGame(page);
  await press(page, "Space");
  await startTurn(page);
  await press(page, "1");
  // Made in the page, so that the repeat comes 300 ms later however busy the machine is.
  await page.evaluate(async () => {
    const tap = () => dispatchEvent(new KeyboardEvent("keydown", { key: "2", code: "Digit2" }));
    tap();
    await new Promise((resolve) => setTimeout(resolve, 300));
    tap();
  });
  await expect(button(page, "Next")).toBeEnabled();
  await expect(scores(page)).toHaveText(["Cats2", "Fish1"]);
  await press(page, "1", "1");
  await expect(scores(page)).toHaveText(["Cats1", "Fish2"]);
  await snap(page, "race-remarked");
});

test("a Salon's list, Devices and corrections lead back to the turn @full", async ({ page, context }) => {
  await prepareLesson(page, FOUR);
  await choose(page, "Salon", "Traditional");
  await page.getByRole("checkbox", { name: "Draw", exact: true }).uncheck();
  await page.getByRole("checkbox", { name: "Explain", exact: true }).uncheck();
  await page.getByLabel("Who starts").selectOption("Cy");
  await startGame(page);

  const [list] = await Promise.all([context.waitForEvent("page"), button(page, "Print the list").click()]);
  await list.waitForLoadState("networkidle");
  await Promise.all([list.waitForEvent("close"), list.getByRole("link", { name: "Go to the game" }).click()]);

  await press(page, "Space");
  await startTurn(page);
  await press(page, "j");
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
  await button(page, "Close").click();
  await expect(listing(page)).toBeVisible();
  await press(page, "Space", "j", "Escape");
  await expect(button(page, "Go on")).toBeVisible();

  await press(page, "e", "1");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("group").getByRole("button")).toHaveText(["Ana", "Bo", "Dee"]);
  await snap(page, "salon-correction");
  await dialog.getByRole("button", { name: "Given up" }).click();
  await expect(page.getByRole("main").getByText("Given up")).toBeVisible();
});

test("a set's printed list is dated in the teacher's time zone @full", async ({ page, browser, context }) => {
  await prepareLesson(page, FOUR);
  await page.goto("/sets");
  const path = await page.getByRole("link", { name: /Tiere/ }).first().getAttribute("href");
  // These two zones are 25 hours apart, so they never share a date.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const abroad = await browser.newContext({
      timezoneId: timeZone,
      storageState: await context.storageState(),
    });
    const sheet = await abroad.newPage();
    await sheet.goto(`${path}/print?sheet=numbers`);
    const changedAt = new Date((await sheet.locator("time").getAttribute("datetime"))!);
    const day = changedAt.toLocaleDateString("en-GB", { dateStyle: "long", timeZone });
    await expect(sheet.getByText(`last changed on ${day}.`)).toBeVisible();
    await abroad.close();
  }
});
