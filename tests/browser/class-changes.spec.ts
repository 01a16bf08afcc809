import { PASSWORD, callApi, expect, test } from "../support/browser";
import { button, choose, prepareLesson, press, snap, startGame, startTurn } from "../support/projector";

/** The next POST to this path reaches the server, and its answer never comes back. */
function loseAnswer(page, app, path: string) {
  return page.route(
    `**${path}`,
    async (route) => {
      const headers = await route.request().allHeaders();
      const sent = { "idempotency-key": headers["idempotency-key"] ?? "", cookie: headers.cookie ?? "" };
      await fetch(app.loopbackUrl + path, {
        method: "POST",
        headers: sent,
        body: route.request().postData(),
      });
      await route.abort();
    },
    { times: 1 },
  );
}

test("a lost answer makes one class and one account, which keeps the demo's work @both-databases @full", async ({
  page,
  app,
}) => {
  const twice = async (name: string, path: string, between = async () => {}) => {
    await loseAnswer(page, app, path);
    await button(page, name).click();
    await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
    await between();
    await button(page, name).click();
  };
  await page.goto("/");
  await twice("Play a demo game", "/api/demo");
  await page.waitForURL("**/screen/*");
  await page.goto("/classes/new");
  await page.getByLabel("Class name").fill("7b");
  await page.getByLabel("Students").fill("Ana\nBo");
  await expect(page.getByRole("heading", { name: "2 students" })).toBeVisible();
  await twice("Create class", "/api/classes", async () => {
    await page.reload();
    await expect(page.getByRole("heading", { name: "2 students" })).toBeVisible();
  });
  await page.waitForURL(/classes\/(?!new)/);

  await page.getByRole("link", { name: "Create an account and keep what you made" }).click();
  await page.getByLabel("Your name").fill("Ms Weber");
  await page.getByLabel("E-mail").fill(`demo-${Date.now()}@school.example`);
  await page.getByLabel("Password").fill(PASSWORD);
  await twice("Create account", "/api/account");
  await page.waitForURL("**/games");
  await page.goto("/classes");
  await expect(page.getByRole("link", { name: /^Play with / })).toHaveCount(1);
  await expect(page.getByRole("link", { name: "Play with 7b" })).toBeVisible();
});

test("an open projector follows its class, and its podium names both of a pair @embedded @full", async ({
  page,
  context,
}) => {
  await prepareLesson(page, ["Flo", "Bob", "Cyd", "Dee", "Eli", "Gus"]);
  await choose(page, "Pairs", "Traditional");
  await startGame(page);
  await startTurn(page);
  await press(page, "ArrowRight");
  const names = page.getByRole("region", { name: "Scores" });
  const pair = await names.locator("[aria-current] bdi").innerText();
  const [leaver, partner] = pair.split(" and ");
  const rival = ["Flo", "Bob", "Cyd"].find((name) => !pair.includes(name));

  const desk = await context.newPage();
  await desk.goto("/classes");
  await desk.getByRole("link", { name: "7b", exact: true }).click();
  await desk.getByRole("button", { name: `Change ${leaver}` }).click();
  await desk.getByRole("menuitem", { name: "Remove from class" }).click();
  await expect(names).not.toContainText(leaver);
  await button(desk, "Add or update students").click();
  await desk.getByRole("dialog").getByRole("textbox").fill(`Zoe\n${leaver}`);
  await desk.getByLabel(`Who is “${leaver}”?`).selectOption("A new student");
  await snap(desk, "add-removed");
  await button(desk, "Add 2 students").click();

  await desk.getByRole("link", { name: "Download or erase data" }).click();
  await button(desk, `Erase: ${rival}`).click();
  await expect(desk.getByRole("dialog")).toContainText("snapshots still hold the names for 30 days");
  await desk.getByLabel("Your password").fill(PASSWORD);
  await snap(desk, "erase-dialog");
  await button(desk, "Erase for good").click();
  await expect(desk.locator(":focus")).toHaveText("The student’s data is erased.");
  await snap(desk, "erased");
  await expect(names).not.toContainText(new RegExp(`${rival}|—`));

  await button(page, "Teacher").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /Zoe/ })).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("—");
  await button(page, "End the game").click();
  await expect(page.locator("li[value='1']")).toContainText(`${leaver} and ${partner}`);
  await snap(page, "pairs-podium");
});

test("an archived class is offered for no game @full", async ({ page }) => {
  await page.goto("/");
  await callApi(page, "POST", "/api/demo");
  await page.goto("/reports");
  await expect(button(page, "Play these words with Demo class")).toBeVisible();
  const classId = await page.getByLabel("Class").inputValue();
  await callApi(page, "PATCH", `/api/classes/${classId}`, { isArchived: true });
  await page.goto(`/reports?class=${classId}`);
  await expect(button(page, "Play these words")).toBeVisible();
  await page.goto("/games");
  // The second class has played two of the eight finished games.
  await expect(button(page, "Play again")).toHaveCount(2);
});
