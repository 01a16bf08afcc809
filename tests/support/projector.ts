import { join } from "node:path";
import type { Page } from "@playwright/test";
import { callApi, expect, makeAccount } from "./browser";

export const WORDS = [
  ["der Hund", "dog"],
  ["die Katze", "cat"],
  ["das Pferd", "horse"],
  ["der Vogel", "bird"],
  ["die Maus", "mouse"],
  ["der Fisch", "fish"],
  ["die Kuh", "cow"],
  ["das Schaf", "sheep"],
  ["der Affe", "monkey"],
  ["die Ente", "duck"],
  ["der Frosch", "frog"],
  ["das Schwein", "pig"],
];
const PROJECTORS = [
  [1024, 768],
  [1920, 1080],
  [1280, 720],
];

/** Signs a new teacher up with a set and a class, and opens the start page. */
export async function prepareLesson(
  page: Page,
  students: string[],
  entries = WORDS.map(([term, translation]) => ({ term, translation })),
) {
  await makeAccount(page);
  await callApi(page, "POST", "/api/sets", {
    title: "Tiere",
    topic: "",
    language: "de",
    translationLanguage: "en",
    entries,
  });
  await callApi(page, "POST", "/api/classes", { name: "7b", students });
  await page.goto("/games/new");
  await expect(button(page, "Start the game")).toBeEnabled();
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole("heading", { name, exact: true });
export const word = (page: Page) => page.locator("[data-word]");
export const listing = (page: Page) => page.locator("[data-listing]");
export const scores = (page: Page) => page.getByRole("region", { name: "Scores" }).getByRole("listitem");

/** Opens "More options", and picks each set-up, format or preset that is named. */
export async function choose(page: Page, ...styles: string[]) {
  await page.getByText(/^More options/).click();
  for (const style of styles) await page.getByRole("radio", { name: new RegExp(`^${style} `) }).check();
}

export async function startGame(page: Page) {
  await button(page, "Start the game").click();
  await expect(button(page, "Teacher")).toBeVisible();
}

/** The screen takes two presses of one key within a quarter of a second for one. */
export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(300);
  }
}

/** Presses the key and waits for the countdown. */
export async function startTurn(page: Page, key = "Space") {
  await expect(button(page, "Start")).toBeVisible();
  await press(page, key);
  await expect(button(page, "Foul")).toBeEnabled();
}

export async function nextTurn(page: Page, key = "Space") {
  await expect(button(page, "Next")).toBeEnabled();
  await press(page, key);
}

/** Goes through the finale, whose pages depend on what happened in the game, as far as this heading. */
export async function goToPage(page: Page, name: string) {
  await expect(async () => {
    await press(page, "Space");
    await expect(heading(page, name)).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
}

/** With `SCREENSHOTS` naming a folder, the journeys leave a picture of each screen there. */
export async function snap(page: Page, name: string, fullPage = false) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage, animations: "disabled" });
}

/** The elements that reach past the window or out of their box, or whose fitted text is tiny. */
export function misfits(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>("[data-projector] *")].flatMap((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const content = element.matches("[data-fit]") ? (element.firstElementChild as HTMLElement) : undefined;
      const isOut = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      const scale = Number(content?.style.scale || 1);
      const spills =
        content &&
        (content.offsetHeight * scale > element.clientHeight + 1 ||
          content.scrollWidth * scale > element.clientWidth + 1);
      const isTiny = content && parseFloat(content.style.fontSize) * scale < 0.6;
      return isOut || spills || isTiny ? element.outerHTML.slice(0, 200) : [];
    }),
  );
}

export async function expectFits(page: Page, name: string) {
  for (const [width, height] of PROJECTORS) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => misfits(page), { message: `${name} at ${width}×${height}`, timeout: 5000 })
      .toEqual([]);
    if (width !== 1920) await snap(page, `${name}-${width}`);
  }
}
