import type { Page } from "@playwright/test";
import { callApi, expect, signUp, test } from "../support/browser";
import { makeSet } from "../support/browser-sets";
import { button } from "../support/projector";

/** Playwright keeps every page focused, so this sends what a browser does: the events, with no change of `activeElement`. */
function windowFocus(page: Page, has: boolean) {
  return page.evaluate((has) => {
    const box = document.activeElement!;
    if (has) dispatchEvent(new FocusEvent("focus"));
    box.dispatchEvent(new FocusEvent(has ? "focus" : "blur"));
    box.dispatchEvent(new FocusEvent(has ? "focusin" : "focusout", { bubbles: true }));
    if (!has) dispatchEvent(new FocusEvent("blur"));
  }, has);
}

test("typing goes on in its own cell after a visit to another tab @full", async ({ page }) => {
  await signUp(page);
  const id = await makeSet(page, ["Hund", "Katze", "Maus", "Kuh"]);
  const path = `/api/sets/${id}`;
  const stored = async () =>
    (await callApi(page, "GET", path)).body.entries.map(({ term, translation }) => `${term}=${translation}`);
  /** Leaves the window, waits for `saved`, changes the set as another tab would, and comes back. */
  const elsewhere = async (saved: string, change: (ids: Record<string, string>) => object) => {
    await windowFocus(page, false);
    await expect.poll(stored).toContain(saved);
    await expect(page.getByText("All changes saved")).toBeVisible();
    const { version, entries } = (await callApi(page, "GET", path)).body;
    const ids = Object.fromEntries(entries.map(({ id, term }) => [term, id]));
    const changes = { details: {}, rows: [], removed: [], placed: [], ...change(ids) };
    expect((await callApi(page, "PATCH", path, { version, changes })).status).toBe(200);
    await windowFocus(page, true);
  };
  await page.goto(`/sets/${id}`);
  await expect(page.getByLabel("Term, row 1")).toBeFocused();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);

  await test.step("a row above is deleted in mid-word", async () => {
    await page.keyboard.type("a cat");
    for (const key of Array(3).fill("ArrowLeft")) await page.keyboard.press(key);
    await elsewhere("Katze=a cat", (ids) => ({ removed: [ids.Hund] }));
    await expect(page.getByLabel("Translation, row 1")).toBeFocused();
    await page.keyboard.type("small \n");
    await expect.poll(stored).toEqual(["Katze=a small cat", "Maus=", "Kuh="]);
  });

  await test.step("the rows are sorted under a resting cursor", async () => {
    await elsewhere("Maus=", (ids) => ({ placed: [{ id: ids.Kuh, after: ids.Katze }] }));
    await expect(page.getByLabel("Translation, row 3")).toBeFocused();
    await page.keyboard.type("mouse\n");
  });

  await test.step("a row is added while a new word is half typed", async () => {
    await page.keyboard.press("Home");
    await page.keyboard.type("der ");
    await elsewhere("der=", () => ({
      rows: [{ id: "ape", term: "Affe" }],
      placed: [{ id: "ape", after: null }],
    }));
    await expect(page.getByLabel("Term, row 5")).toBeFocused();
    await page.keyboard.type("Vogel");
    await page.keyboard.press("Tab");
    await page.keyboard.type("bird");
    await elsewhere("der Vogel=bird", (ids) => ({ rows: [{ id: ids["der Vogel"], translation: "fowl" }] }));
  });

  await test.step("the same cell was changed, so the teacher is asked", async () => {
    await expect(page.getByRole("gridcell").filter({ hasText: "fowl" })).toBeAttached();
    await page.keyboard.type("ie\n");
    await button(page, "This tab: birdie").click();
    await expect
      .poll(stored)
      .toEqual(["Affe=", "Katze=a small cat", "Kuh=", "Maus=mouse", "der Vogel=birdie"]);
  });
});

test("a typed list and its corrections last until it is saved, for its teacher alone @full", async ({
  page,
  context,
}) => {
  const words = page.getByLabel("Words", { exact: true });
  const expectKept = async () => {
    await expect(words).toHaveValue("Katze - cta\nMaus - mouse");
    await expect(page.getByLabel("Title")).toHaveValue("Tiere");
    await expect(page.getByLabel("Language of the words")).toHaveValue("de");
    await expect(page.getByLabel("Translation, row 1")).toHaveValue("a cat");
  };
  await signUp(page);
  await page.goto("/sets/new");
  await words.fill("Hund - dog\nKatze - cta\nMaus - mouse");
  await page.getByLabel("Title").fill("Tiere");
  await page.getByLabel("Language of the words").selectOption("de");
  await page.getByLabel("Translation, row 2").fill("a ");
  await windowFocus(page, false);
  await windowFocus(page, true);
  await page.keyboard.type("cat");
  await words.fill("Katze - cta\nMaus - mouse");
  await expectKept();
  await page.getByRole("link", { name: "Classes" }).click();
  await page.waitForURL("**/classes");
  await page.goBack();
  await expectKept();

  const owner = await context.cookies();
  await context.clearCookies();
  await signUp(page);
  await page.goto("/sets/new");
  await expect(words).toBeEnabled();
  await expect(words).toHaveValue("");
  await context.addCookies(owner);
  await page.reload();
  await expectKept();

  await button(page, "Save and edit").click();
  await expect(page.getByRole("gridcell").filter({ hasText: "a cat" })).toBeVisible();
  await page.goBack();
  await expect(words).toBeEnabled();
  await expect(words).toHaveValue("");
  await expect(page.getByLabel("Title")).toHaveValue("");

  for (const path of ["/sets/import", "/classes/new"]) {
    await page.goto(path);
    await page.locator("textarea").fill("Ana\nBo");
    await page.reload();
    await expect(page.locator("textarea")).toHaveValue("Ana\nBo");
  }
  await button(page, "Sign out").click();
  await page.waitForURL((url) => url.pathname === "/");
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Ana");
});
