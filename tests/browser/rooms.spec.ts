import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "../support/browser";
import { expectHandy, joinAs, joinCode, pairRemote, tap, test } from "../support/phones";
import { button, choose, heading, prepareLesson, press, snap } from "../support/projector";

async function typeName(phone: Page, code: string, name: string) {
  await phone.goto(`/join/${code}`);
  await phone.getByRole("textbox").fill(name);
  await phone.keyboard.press("Enter");
  await phone.waitForURL(/\/play\//);
  return phone;
}

test("what students type stays off the projector until the teacher asks for it @full", async ({
  page,
  phone,
}) => {
  await prepareLesson(page, ["Ana", "Bo"]);
  await page.getByLabel("Class", { exact: true }).selectOption("No class");
  await choose(page, "Phones or tablets", "Personal");
  await page.getByLabel("Students add their own words").check();
  await button(page, "Start the game").click();
  const code = await joinCode(page);
  const [dialog, tooFew] = [page.getByRole("dialog"), page.getByText("There are too few students")];
  await page.context().setOffline(true);
  await button(page, "Start playing").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/connection/i);
  await page.context().setOffline(false);
  await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
  await press(page, "Space");
  await expect(tooFew).toBeVisible();

  const mia = await typeName(await phone(), code, "Mia");
  const ticket = await mia.getByText(/^Device \d{4}$/).innerText();
  await expectHandy(mia, "ticket");
  await expect(tooFew).toHaveCount(0);
  await button(page, "1 waiting").click();
  await expect(dialog).toContainText(`${ticket} asks to join.`);
  await expect(page.locator("body")).not.toContainText("Mia");
  await button(page, "Show the names here").click();
  const joker = await typeName(await phone(), code, "Rude");
  await expect(dialog.getByText(/asks to join/)).toHaveText([/^Mia/, /^Device/]);
  await snap(page, "typed-names");
  await expectAccessible(page);
  await button(page, "Let in").last().click();
  await button(page, "Rude").click();
  await button(page, "Remove the name").click();
  await expect(page.locator("body")).not.toContainText("Rude");
  await button(page, "Let in").click();

  const offer = async (term: string) => {
    await mia.getByLabel("Your word").fill(term);
    await tap(mia, "Put it in");
  };
  await offer("?");
  await expect(mia.getByText("Type a word.")).toBeVisible();
  await mia.getByLabel("Your word").fill("Igel");
  await expect(mia.getByText("Type a word.")).toHaveCount(0);
  await offer("Igel");
  await dialog.getByRole("button", { name: "Students’ words" }).click();
  await button(page, "Show the words here").click();
  await expect(dialog).toContainText("Igel");
  await offer("Unsinn");
  await expect(button(page, "Show the words here")).toBeVisible();
  await expect(dialog).not.toContainText("Unsinn");

  // Mia's phone dies in a locked game, and she borrows another.
  await button(page, "Lock the game").click();
  await expect(button(page, "Unlock the game")).toBeVisible();
  await button(page, "Close").click();
  await joker.goto(`/join/${await joinCode(page)}`);
  await joker.getByRole("textbox").fill("Zed");
  await joker.keyboard.press("Enter");
  await expect(joker.getByText("No one in the game has this name.")).toBeVisible();
  await expectHandy(joker, "locked");
  await typeName(joker, code, "mia");
  await joinAs(await phone(), code, "Passed round");
  await button(page, "2 waiting").click();
  await button(page, "Let in").first().click();
  await expect(joker.getByRole("heading", { level: 1 })).toHaveText("Mia");
  await button(page, "Let in").click();
  await page.getByLabel("Students who share a device").fill("Noor, Omar");
  await dialog.getByRole("button", { name: "Add names" }).click();
  await expect(dialog).toContainText("No device of their own: Noor and Omar");
  await snap(page, "added-names");
  await button(page, "Close").click();
  await snap(page, "lobby-shared");
  await button(page, "Start playing").click();
  await expect(page.getByRole("region", { name: "Scores" })).toContainText("Omar");
});

test("the remote pauses, moves, ends and plays again at tables @full", async ({ page, phone }) => {
  await prepareLesson(page, ["Ana", "Bo", "Cy", "Dee", "Eli", "Flo"]);
  await choose(page, "Many tables", "Pairs");
  await page.getByLabel("At each table").selectOption("2");
  await page.getByLabel("Seconds for a turn").fill("300");
  await button(page, "Start the game").click();
  const code = await joinCode(page);
  const tablet = await phone();
  await tablet.goto(`/join/${code}?remote`);
  await expectHandy(tablet, "remote-link");
  await tablet.getByRole("link", { name: "I am a student" }).click();
  await expect(heading(tablet, "Who are you?")).toBeVisible();
  await joinAs(tablet, code, "Table 1");
  const remote = await pairRemote(page, await phone(), code);
  const card = (it: Page, number: number) =>
    it.getByRole("button", { name: new RegExp(`^Table ${number} `) });
  await tap(remote, "Start playing");
  await tap(tablet, "Start");
  await press(page, "Space");
  await expect(card(page, 1)).toContainText("Paused");
  await snap(page, "tables-paused");
  await card(remote, 1).tap();
  await tap(remote, "Step in as referee");
  await expect(remote.getByRole("button", { name: /^Go on/ })).toHaveText(["Go on, all tables"]);
  await expectHandy(remote, "remote-paused");
  await tap(remote, "Go on, all tables");
  await expect(card(page, 1)).toContainText("Playing");

  await card(page, 2).click();
  await page.getByRole("dialog").locator("button[aria-pressed]").first().click();
  await button(page, "To table 3").click();
  await expect(heading(page, "End the game at table 2?")).toBeVisible();
  await snap(page, "move-ends-table");
  await button(page, "End this table only").click();
  await expect(heading(page, "End the game at table 2?")).toHaveCount(0);
  await button(page, "Close").click();
  await expect(card(page, 2)).toContainText("Finished");

  await tap(remote, "Teacher");
  await snap(remote, "phone-remote-menu");
  await tap(remote, "End the game");
  await remote
    .getByRole("dialog", { name: "End the game at every table?" })
    .getByText("End the game", { exact: true })
    .tap();
  await expect(heading(page, "Well played!")).toBeVisible();
  await expectHandy(remote, "remote-over");
  await tap(remote, "Play again");
  await expect(button(page, "Pause all")).toBeVisible();
  await expect(button(remote, "Pause all")).toBeVisible();
  await expect(heading(tablet, /^Pass this to /)).toBeVisible();
});
