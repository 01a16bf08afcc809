import type { Page } from "@playwright/test";
import { PASSWORD, expect, test } from "../support/browser";
import { WORDS, button, heading, press } from "../support/projector";

/** Presses Tab until the control has the focus, which must then be seen. */
async function tabTo(page: Page, control) {
  await expect(control).toBeEnabled();
  for (let presses = 0; !(await control.evaluate((it) => it === document.activeElement)); presses++) {
    expect(presses, `Tab reaches ${control}`).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
  const isOutlined = (it) =>
    [it, it.closest("label") ?? it].some((box) => getComputedStyle(box).outlineStyle !== "none");
  expect(await control.evaluate(isOutlined), `${control} shows the focus`).toBe(true);
}

async function activate(page: Page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

async function type(page: Page, label: string, text: string) {
  await tabTo(page, page.getByLabel(label, { exact: true }));
  await page.keyboard.type(text);
}

// The sweep in `markup.spec.ts` runs axe on every page.
test.describe("accessibility", () => {
  test("a whole lesson by keyboard, announced, with nothing moving @full", async ({ page }) => {
    const link = (name: string) => page.getByRole("link", { name, exact: true });
    const announced = page.locator("[data-announcer]");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => {
      for (const event of ["animationstart", "transitionstart"])
        addEventListener(event, () => console.error(`${event} despite reduced motion`));
    });

    await page.goto("/sign-up");
    await type(page, "Your name", "Ms Weber");
    await type(page, "E-mail", "keyboard@school.example");
    await type(page, "Password", `${PASSWORD}\n`);
    await activate(page, link("Make a word set"));
    await type(page, "Title", "Tiere");
    await type(page, "Language of the words", "German");
    await type(page, "Words", WORDS.map((pair) => pair.join(" = ")).join("\n"));
    await activate(page, button(page, "Save and play"));
    await activate(page, link("Make a class"));
    await type(page, "Class name", "7b");
    await type(page, "Students", "Ana\nBo\nCy\nDee");
    await activate(page, button(page, "Create class"));
    await activate(page, link("Play"));

    const hotSeat = page.getByRole("radio", { name: /^Hot seat / });
    await tabTo(page, page.getByRole("radio", { name: /^(Partners|Hot seat) /, checked: true }));
    while (!(await hotSeat.isChecked())) await page.keyboard.press("ArrowDown");
    await activate(page, page.getByText(/^More options/));
    await tabTo(page, page.getByRole("radio", { name: /^Quick / }));
    await press(page, "ArrowDown", "ArrowDown");
    await tabTo(page, page.getByLabel("Seconds for a turn"));
    await page.keyboard.type("15");
    await activate(page, button(page, "Start the game"));

    await expect(announced).toHaveText(/^Up next: (Ana|Bo|Cy|Dee)\.$/);
    await expect(button(page, "Start")).toBeEnabled();
    await press(page, "Space");
    await expect(announced).toHaveText("The clock is running.");
    await press(page, "ArrowRight", "ArrowLeft");
    await expect(announced).toHaveText("Seconds left: 10.");
    await press(page, "Space");
    await expect(announced).toHaveText("The clock has stopped.");
    await press(page, "e");
    await expect(announced).toHaveText("The turn has ended.");
    await press(page, "m");
    await activate(page, button(page, "End the game"));
    await expect(announced).toHaveText("The game has ended.");
    await activate(page, button(page, "Word report"));
    await expect(heading(page, "Nobody got these 2 words")).toBeVisible();
  });
});
