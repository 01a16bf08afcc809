import type { Page } from "@playwright/test";
import { presetRules } from "@/lib/engine/presets";
import { callApi, expect, faultsIn, test as base } from "./browser";
import { button, heading, startTurn } from "./projector";
import { startNetwork } from "./school-network";
import { stageGame } from "./staged-game";

/** Its pages reach the app through `network`, and get a service worker. */
export const test = base.extend<{ network: Awaited<ReturnType<typeof startNetwork>> }>({
  network: async ({ app }, use) => {
    const network = await startNetwork(app.loopbackUrl);
    await use(network);
    network.stop();
  },
  context: async ({ browser, network }, use) => {
    const context = await browser.newContext({ baseURL: network.url });
    const faults = faultsIn(context, network.url);
    // The projector asks before it is reloaded with unsent moves.
    context.on("dialog", (dialog) => dialog.accept());
    await use(context);
    await context.close();
    expect(faults).toEqual([]);
  },
});

/** The pages that the worker has copies of, and the names of the data that is kept for pages, without their ids. */
function kept(page: Page) {
  return page.evaluate(async () => {
    const copies = await (await caches.open("hat-pages")).keys();
    const data = Object.keys(localStorage).flatMap((key) => key.split("hat-kept-1:").slice(1));
    const names = [...copies.map(({ url }) => new URL(url).pathname), ...data];
    return names.map((name) => name.replace(/[\w-]{20,}/g, "…")).sort();
  });
}

export const KEPT_GAME = ["/screen/…", "/screen/…#…"];
export const KEPT_REVIEW = ["/review", "/review#stock:…", "/review/round"];

export async function expectKept(page: Page, ...names: string[]) {
  await expect.poll(() => kept(page)).toEqual(names.sort());
}

/** Opens the dashboard, and again if need be: a server that is slow to answer leaves the worker's old copy on show. */
export async function expectAnswersCounted(page: Page, count: number) {
  await expect(async () => {
    await page.goto("/review");
    const day = page.getByRole("img", { name: new RegExp(`Answers: ${count}$`) });
    await expect(day).toBeVisible({ timeout: 10_000 });
  }).toPass({ timeout: 60_000 });
}

export async function expectOfflinePage(page: Page, path: string, title = "This page did not load") {
  await page.goto(path);
  await expect(heading(page, title)).toBeVisible();
}

/** Leaves a new teacher's projector in the first turn of Hot seat, once it is ready to lose the network. */
export async function playingGame(page: Page) {
  const rules = { ...presetRules("standard", "hotSeat", 4), turnSeconds: 180 };
  const game = await stageGame(page, { rules, students: ["Ana", "Bo", "Cy", "Dee"], sides: 2 });
  await startTurn(page);
  await expectKept(page, ...KEPT_GAME);
  return game;
}

export async function turnOnServer(page: Page, gameId: string) {
  const events = await page.evaluate(
    async (path) => (await fetch(path)).text(),
    `/api/games/${gameId}/stream?poll`,
  );
  return JSON.parse(/^event: frame\ndata: (.*)$/m.exec(events)![1]).table.view.turn;
}

export async function guessedOnServer(page: Page, gameId: string) {
  return (await turnOnServer(page, gameId)).showings.filter(({ outcome }) => outcome === "guessed").length;
}

/** Assigns words to the signed-in teacher's class. */
export async function assignAnimals(page: Page, classId: string) {
  const words = { topic: "animals", language: "de", translationLanguage: "en" };
  const setId = (await callApi(page, "POST", "/api/library", words)).body.id;
  await callApi(page, "PUT", `/api/review/classes/${classId}/sets/${setId}`, { dueOn: null });
  return setId;
}

export const progress = (page: Page) => page.getByRole("progressbar");
export const start = (page: Page) => page.getByRole("link", { name: "Start", exact: true }).click();

/** Reloads a round that stands at a flashcard, and expects the same one. */
export async function expectRoundSurvivesReload(page: Page, answered: number) {
  await expect(progress(page)).toHaveAttribute("aria-valuenow", String(answered));
  const question = await page.locator("[data-exercise]").innerText();
  await page.reload();
  await expect(button(page, "Turn it over")).toBeVisible();
  await expect(page.locator("[data-exercise]")).toHaveText(question, { useInnerText: true });
  await expect(progress(page)).toHaveAttribute("aria-valuenow", String(answered));
}
