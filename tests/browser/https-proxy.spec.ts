// The app as `deploy/compose.yaml` sets it up: behind Caddy, which speaks https and answers 502 while the app is down.
import { presetRules } from "@/lib/engine/presets";
import { APP_HOST, PASSWORD, expect, makeAccount } from "../support/browser";
import { startCaddy } from "../support/caddy";
import { freePort } from "../support/free-port.mjs";
import {
  KEPT_REVIEW,
  expectAnswersCounted,
  expectKept,
  expectOfflinePage,
  guessedOnServer,
  playingGame,
  progress,
  start,
} from "../support/offline";
import { joinAs, joinCode, tap, test as base } from "../support/phones";
import { WORDS, button, heading, press, scores, word } from "../support/projector";
import { assignWords, knowFlashcard } from "../support/review-page";
import { stageGame } from "../support/staged-game";

const test = base.extend({
  settings: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => use({ PUBLIC_URL: `https://${APP_HOST}:${await freePort()}`, TRUSTED_PROXIES: "1" }),
    { scope: "worker" },
  ],
  caddy: [
    async ({ app, settings }, use) => {
      const caddy = await startCaddy(settings.PUBLIC_URL, app.loopbackUrl);
      await use();
      await caddy.stop();
    },
    { scope: "worker", auto: true },
  ],
  // Playwright's own setting for certificates does not reach a service worker.
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, "--ignore-certificate-errors"] }),
    { scope: "worker" },
  ],
  baseURL: ({ settings }, use) => use(settings.PUBLIC_URL),
});

async function expectSecureCookies(page) {
  const cookies = await page.context().cookies();
  expect(cookies.length).toBeGreaterThan(0);
  expect(cookies.filter(({ secure }) => !secure).map(({ name }) => name)).toEqual([]);
}

test("a teacher signs in over https @full", async ({ page, phone, settings }) => {
  const email = await makeAccount(await phone());
  await page.goto("/classes");
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL(`${settings.PUBLIC_URL}/classes`);
  await expectSecureCookies(page);
});

test("phones play over https, on streams, and through a restart @full", async ({ page, phone, app }) => {
  const names = ["Ana", "Bo"];
  const rules = { ...presetRules("standard", "pairs", 2), turnSeconds: 180 };
  await stageGame(page, { rules, students: names, sides: 1, settings: () => ({ usesDevices: true }) });
  const code = await joinCode(page);
  const [phones, polls] = [[], []];
  for (const name of names) {
    const device = await phone();
    device.on("request", (request) => /\/stream\?.*poll/.test(request.url()) && polls.push(request.url()));
    phones.push(await joinAs(device, code, name));
  }
  await button(page, "Start playing").click();
  const [explainer, guesser] = phones;
  await expect(heading(guesser, "You guess!")).toBeVisible();
  await tap(explainer, "Start");
  await expect(word(explainer)).toBeVisible();
  await tap(explainer, "Guessed");
  await expect(scores(page)).toHaveText([/1$/]);
  expect(polls).toEqual([]);
  await expectSecureCookies(explainer);

  await app.kill();
  await tap(explainer, "Guessed");
  await expect(explainer.getByText("No connection. Trying again…")).toBeVisible();
  await app.start();
  await expect(scores(page)).toHaveText([/2$/]);
  await tap(explainer, "Guessed");
  await expect(scores(page)).toHaveText([/3$/]);
});

test("a game and a review go on while the proxy has no app behind it @full", async ({ page, phone, app }) => {
  // The projector asks before it is reloaded with unsent moves.
  page.on("dialog", (dialog) => dialog.accept());
  const { gameId } = await playingGame(page);
  const entries = WORDS.map(([term, translation]) => ({ term, translation }));
  const { codes } = await assignWords(await phone(), entries);
  const student = await phone();
  await student.goto(`/review/card/${codes[0]}`);
  await expectKept(student, ...KEPT_REVIEW);
  await expectSecureCookies(student);

  await app.kill();
  await press(page, "ArrowRight");
  await expect(page.getByText("No connection. Keep playing")).toBeVisible();
  const shown = await word(page).innerText();
  await page.reload();
  await expect(word(page)).toHaveText(shown);
  await expect(button(page, "Foul")).toBeEnabled();
  await press(page, "ArrowRight", "Space", "e");
  await expect(heading(page, "2 words guessed")).toBeVisible();
  await expectOfflinePage(student, "/join");
  await student.goto("/review");
  await start(student);
  await knowFlashcard(student);
  await expect(progress(student)).toHaveAttribute("aria-valuenow", "1");

  await app.start();
  await expectAnswersCounted(student, 1);
  await expect(page.getByText("No connection.")).toHaveCount(0);
  await expect.poll(() => guessedOnServer(page, gameId)).toBe(2);
});
