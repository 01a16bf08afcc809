import type { Page } from "@playwright/test";
import { PAGES } from "../support/access/route-files";
import { requestsFor } from "../support/access/routes";
import { aSchool } from "../support/access/school";
import { PASSWORD, expect, expectAccessible, test } from "../support/browser";
import { WORDS, button, heading, press, snap } from "../support/projector";

const LAPTOP = { width: 1280, height: 720 };
/** The narrowest that WCAG asks for: a laptop zoomed to 400%. */
const NARROW = { width: 320, height: 640 };
const LOOKS = [
  { locale: "en", direction: "ltr", viewport: LAPTOP },
  { locale: "de", direction: "ltr", viewport: NARROW },
  { locale: "ar", direction: "rtl", viewport: NARROW },
];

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

test.describe("accessibility", () => {
  for (const { locale, direction, viewport } of LOOKS) {
    test(`every page, in ${locale} and ${viewport.width} pixels wide`, async ({ app, context, page }) => {
      const school = await aSchool(app.loopbackUrl, (what) => what, locale);
      const pages = requestsFor(school).filter(({ name }) => PAGES.includes(name));
      expect(pages).toHaveLength(PAGES.length);
      await page.setViewportSize(viewport);

      for (const { name, path, may } of pages) {
        await test.step(name, async () => {
          const { cookies } = school.actors[may.includes("visitor") ? "visitor" : may[0]];
          await context.clearCookies();
          await context.addCookies(
            [...cookies, ["hat-locale", locale]].map(([name, value]) => ({ name, value, url: app.url })),
          );
          await page.goto(path);
          // The seat is a student's, and is sent on to its own page.
          if (name.includes("/remote/")) await page.waitForURL("**/play/*");
          await expect.soft(page.locator("h1").first(), name).toBeAttached({ timeout: 5000 });
          await expect.soft(page.locator("html"), name).toHaveAttribute("dir", direction);
          expect
            .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
            .toBe(viewport.width);
          await snap(page, `page-${locale}${name.slice(3).replace(/\W+/g, "-")}`, true);
          // German is here for its long words. The other two cover both widths and both directions.
          if (locale !== "de") await expectAccessible(page, expect.soft);
        });
      }
    });
  }

  test("a whole lesson by keyboard, announced, with nothing moving", async ({ page }) => {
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
    await tabTo(page, page.getByRole("radio", { name: /^(Race|Hot seat) /, checked: true }));
    while (!(await hotSeat.isChecked())) await page.keyboard.press("ArrowDown");
    await activate(page, page.getByText(/^More options/));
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
