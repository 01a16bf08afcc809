import { callApi, expect, test } from "../support/browser";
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

const COMMANDS = "**/api/tables/*/commands";

async function hotSeat(page) {
  await prepareLesson(page, ["Ana", "Bo", "Cy", "Dee"]);
  await choose(page, "Hot seat", "Standard");
  await startGame(page);
  await startTurn(page);
}

/** Whether the browser would ask before closing the tab. */
const asksBeforeClosing = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("leaving with unsent moves warns, and a teacher's page delivers them @full", async ({ page }) => {
  await hotSeat(page);
  expect(await asksBeforeClosing(page)).toBe(false);
  await page.route(COMMANDS, (route) => route.abort());
  await press(page, "ArrowRight", "m");
  await expect.poll(() => asksBeforeClosing(page)).toBe(true);
  await page.getByRole("link", { name: "Continue later" }).click();
  await expect(heading(page, "The last moves are not saved yet")).toBeVisible();
  await snap(page, "leave-unsent");
  await button(page, "Stay").click();

  await press(page, "m");
  await button(page, "End the game").click();
  await press(page, "m");
  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Leave anyway" }).click();
  await expect(page.getByText("Unfinished")).toBeVisible();
  const notice = page.getByText("This computer holds moves of a game");
  await expect(notice).toBeVisible();
  await snap(page, "games-unsent");
  await page.unroute(COMMANDS);
  await expect(button(page, "Play again")).toBeVisible();
  await expect(notice).toHaveCount(0);
});

test("a teacher who is signed out in mid-game is told so, and loses nothing @full", async ({
  page,
  context,
}) => {
  await hotSeat(page);
  const session = await context.cookies();
  await context.clearCookies();
  // This is what a substitute's link to some other game leaves in the browser.
  await context.addCookies([{ name: "hat-host", value: "another-game", url: new URL(page.url()).origin }]);
  await press(page, "ArrowRight");
  await expect(page.getByText("You are signed out. Keep playing")).toBeVisible();

  await context.addCookies(session);
  await expect(page.getByText("You are signed out")).toHaveCount(0);
  await callApi(page, "DELETE", `/api/games/${page.url().split("/").at(-1)}`);
  await press(page, "ArrowRight");
  await expect(page.getByText("This game was deleted")).toBeVisible();
});
