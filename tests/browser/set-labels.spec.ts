import { callApi, expect, signUp, test } from "../support/browser";
import { makeSet } from "../support/browser-sets";
import { button, snap } from "../support/projector";

test("archiving a shared set says that its link still works, and offers to stop it", async ({ page }) => {
  await signUp(page);
  const id = await makeSet(page, ["Hund"]);
  const { token } = (await callApi(page, "PUT", `/api/sets/${id}/share`)).body;
  await page.goto("/sets");
  await button(page, "More for Tiere").click();
  await page.getByRole("menuitem", { name: "Archive" }).click();
  await expect(page.getByText("Its link still works")).toBeVisible();
  await snap(page, "sets-archived-link");
  await button(page, "Stop sharing").click();
  await expect(page.getByText("Its link still works")).toBeHidden();
  await page.goto(`/share/${token}`);
  await expect(page.getByText("This link no longer works")).toBeVisible();
});

test("a language that the browser cannot name is named all the same", async ({ page, context, app }) => {
  await signUp(page);
  const id = await makeSet(page, ["pos"], { language: "hsb" });
  await context.addCookies([{ name: "hat-locale", value: "ar", url: app.url }]);
  await page.goto("/sets/new");
  await expect(page.locator("option[value=grc]").first()).toHaveText("اليونانية القديمة");
  expect(
    (await page.locator("main optgroup option").allTextContents()).filter((name) => /[a-z]/.test(name)),
  ).toEqual([]);
  await page.goto(`/sets/${id}`);
  await page.locator("h1 + button").click();
  await expect(page.locator("option[value=hsb]")).toHaveText(/^\p{sc=Arabic}/u);
});
