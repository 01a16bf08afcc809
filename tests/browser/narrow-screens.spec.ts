import type { Page } from "@playwright/test";
import { presetRules } from "../../lib/engine/presets";
import { LOCALES } from "../../lib/i18n/locales";
import { PAGES } from "../support/access/route-files";
import { requestsFor } from "../support/access/routes";
import { aSchool } from "../support/access/school";
import { expect, test } from "../support/browser";
import { unreadableText } from "../support/cut-off-text";
import { IS_FULL_RUN } from "../support/full-run";
import { joinAs, joinCode } from "../support/phones";
import { snap } from "../support/projector";

const PHONE = { width: 360, height: 640 };
const LONG_NAMES = {
  A: "Maximiliane Schwarzenberger",
  B: "Abdurrahman Al-Muhammadi",
  C: "Konstantinos Papadopoulos",
  D: "Anastasia Preobrazhenskaya",
};

test.use({ viewport: PHONE });

let school;
test.beforeAll(async ({ app }) => {
  school = await aSchool(
    app.loopbackUrl,
    (what) => LONG_NAMES[what] ?? what.replace(/^term/, "die Sehenswürdigkeiten "),
  );
});

async function expectReadable(page: Page, name: string) {
  expect.soft(await unreadableText(page), name).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
  await snap(page, `narrow-${name.replace(/\W+/g, "-")}`, true);
}

// German has the longest words, and Arabic runs the other way.
for (const locale of IS_FULL_RUN ? LOCALES : ["de", "ar"]) {
  test(`no text is cut off on a phone, in ${locale}`, async ({ app, context, page }) => {
    const actAs = async (actor: string) => {
      const cookies = [...school.actors[actor].cookies, ["hat-locale", locale]];
      await context.clearCookies();
      await context.addCookies(cookies.map(([name, value]) => ({ name, value, url: app.url })));
    };

    // A game's pages are in its own language, so they are visited below.
    const isPlainPage = ({ name }) => PAGES.includes(name) && !/\/(screen|play|remote)\/\[id\]$/.test(name);
    for (const { name, path, may } of requestsFor(school).filter(isPlainPage)) {
      await actAs(may.includes("visitor") ? "visitor" : may[0]);
      await page.goto(path);
      await expect(page.locator("h1").first(), name).toBeAttached();
      await expectReadable(page, `${locale} ${name}`);
    }

    await actAs("owner");
    await page.goto("/games");
    const { height } = (await page.getByRole("banner").boundingBox())!;
    expect.soft(height, "the teacher's header has two lines").toBeLessThan(105);

    for (const format of ["race", "salon", "pairs"] as const) {
      const rules = { ...presetRules("standard", format, 4), hasWarmUp: false };
      const settings = {
        ...school.settings,
        rules,
        screenLocale: locale,
        usesDevices: false,
        collectsWords: false,
      };
      const { id } = await school.actors.owner.do("POST", "/api/games", settings);
      await page.goto(`/screen/${id}`);
      const mainButton = page.locator("main button").last();
      for (const stage of format === "salon" ? ["ready", "choose"] : ["ready"]) {
        await expect(page.locator("main [aria-keyshortcuts~=Space]")).toBeEnabled();
        await expectReadable(page, `${locale} ${format} ${stage}`);
        const label = await mainButton.textContent();
        // The screen drops a press that comes straight after another.
        await expect(async () => {
          if ((await mainButton.textContent()) === label) await mainButton.click();
          await expect(mainButton).not.toHaveText(label!, { timeout: 300 });
        }).toPass();
      }
      await expect(page.getByRole("timer")).toBeVisible();
      await expectReadable(page, `${locale} ${format} playing`);
    }

    const { id } = await school.actors.owner.do("POST", "/api/games", {
      ...school.settings,
      screenLocale: locale,
    });
    await page.goto(`/screen/${id}`);
    await expect(page.locator("[data-join-code]")).toBeVisible();
    await expectReadable(page, `${locale} lobby`);

    const code = await joinCode(page);
    await actAs("visitor");
    await joinAs(page, code, LONG_NAMES.A);
    await school.actors.owner.do("POST", `/api/games/${id}/room`, { type: "start" });
    await expect(page.locator("main").getByText(LONG_NAMES.B).first()).toBeVisible();
    await expectReadable(page, `${locale} student's phone`);
  });
}
