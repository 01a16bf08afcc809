import type { Browser, Page } from "@playwright/test";
import { expect } from "./browser";
import { skipDemonstrations } from "./demonstrations";
import { joinAs, joinCode } from "./phones";
import { button, choose, prepareLesson } from "./projector";

const WORDS = Array.from({ length: 60 }, (_, index) => ({
  term: `Wort ${index}`,
  translation: `word ${index}`,
}));

/** Runs in a phone's page, and taps as a student would: Start, Guessed now and then, and Next after their own turn. */
function playAlong(guessMs: number) {
  let [tappedAt, isMyTurn] = [0, false];
  setInterval(() => {
    const name = isMyTurn ? /^(Start|Guessed|Next)$/ : /^(Start|Guessed)$/;
    const found = [...document.querySelectorAll("button")].find(
      (it) => !it.disabled && name.test(it.textContent),
    );
    if (!found) return void (tappedAt = Date.now());
    if (Date.now() - tappedAt < guessMs) return;
    [tappedAt, isMyTurn] = [Date.now(), true];
    found.click();
  }, 250);
}

/** A projector, and a browser of its own for each student, all seated at tables of Pairs that have not begun. */
export async function seatClass(browser: Browser, baseURL: string, { students = 30, turnSeconds = 40 } = {}) {
  const pageErrors: string[] = [];
  const open = async (viewport: { width: number; height: number }) => {
    const context = await browser.newContext({ baseURL, viewport, locale: "en-GB", reducedMotion: "reduce" });
    await skipDemonstrations(context);
    context.on("weberror", (error) => pageErrors.push(error.error().message));
    return context.newPage();
  };
  const names = Array.from({ length: students }, (_, index) => `Student ${index + 10}`);
  const projector = await open({ width: 1280, height: 720 });
  await prepareLesson(projector, names, WORDS);
  await choose(projector, "Many tables", "Pairs");
  await projector.getByLabel("Seconds for a turn").fill(String(turnSeconds));
  await projector.getByLabel("The game ends").selectOption("circles");
  await projector.getByLabel("Circles", { exact: true }).fill("30");
  await button(projector, "Start the game").click();
  const code = await joinCode(projector);
  const phones: Page[] = [];
  for (const name of names) phones.push(await joinAs(await open({ width: 360, height: 680 }), code, name));
  await expect(projector.getByText(`${students} devices are in`)).toBeVisible();
  return {
    projector,
    phones,
    pageErrors,
    async play(guessMs: number) {
      await button(projector, "Start playing").press("Enter");
      for (const phone of phones) await phone.evaluate(playAlong, guessMs);
    },
    close: () => Promise.all([projector, ...phones].map((page) => page.context().close())),
  };
}
