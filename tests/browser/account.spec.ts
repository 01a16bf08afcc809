import { PASSWORD, expect, expectAccessible, signUp, test } from "../support/browser";

test("a teacher signs out, mistypes the password, and signs in again", async ({ page, app }) => {
  const email = await signUp(page);
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("button", { name: "Play a demo game" })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/games");
  await expect(page).toHaveURL(`${app.url}/sign-in`);
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("The e-mail address or the password is wrong.")).toBeVisible();
  await expect(page.getByLabel("E-mail")).toHaveValue(email);
  await expectAccessible(page);

  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(`${app.url}/games`);
});
