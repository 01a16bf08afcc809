// The app as `deploy/compose.yaml` sets it up: behind Caddy, which speaks https and answers 502 while the app is down.
import { presetRules } from "@/lib/engine/presets";
import { APP_HOST, PASSWORD, expect, faultsIn, makeAccount, test as base } from "../support/browser";
import { startCaddy } from "../support/caddy";
import { freePort } from "../support/free-port.mjs";
import {
  KEPT_REVIEW,
  expectKept,
  expectOfflinePage,
  guessedOnServer,
  playingGame,
  progress,
  start,
} from "../support/offline";
import { joinAs, joinCode, tap } from "../support/phones";
import { WORDS, button, heading, press, scores, word } from "../support/projector";
import { PHONE, assignWords, knowFlashcard } from "../support/review-page";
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
  newDevice: async ({ browser, settings: { PUBLIC_URL: baseURL } }, use) => {
    const opened = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      // The projector asks before it is reloaded with unsent moves.
      context.on("dialog", (dialog) => dialog.accept());
      opened.push({ context, faults: faultsIn(context, baseURL) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
  page: async ({ newDevice }, use) => use(await newDevice()),
});

const A_PHONE = { viewport: PHONE, hasTouch: true };

async function expectSecureCookies(page) {
  const cookies = await page.context().cookies();
  expect(cookies.length).toBeGreaterThan(0);
  expect(cookies.filter(({ secure }) => !secure).map(({ name }) => name)).toEqual([]);
}

test("a teacher signs in over https @full", async ({ page, newDevice, settings }) => {
  const email = await makeAccount(await newDevice());
  await page.goto("/classes");
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL(`${settings.PUBLIC_URL}/classes`);
  await expectSecureCookies(page);
});

test("phones play over https, on streams, and through a restart @full", async ({ page, newDevice, app }) => {
  const names = ["Ana", "Bo"];
  const rules = { ...presetRules("standard", "pairs", 2), turnSeconds: 180 };
  await stageGame(page, { rules, students: names, sides: 1, settings: () => ({ usesDevices: true }) });
  const code = await joinCode(page);
  const [phones, polls] = [[], []];
  for (const name of names) {
    const phone = await newDevice(A_PHONE);
    phone.on("request", (request) => /\/stream\?.*poll/.test(request.url()) && polls.push(request.url()));
    phones.push(await joinAs(phone, code, name));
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

test("a game and a review go on while the proxy has no app behind it @full", async ({
  page,
  newDevice,
  app,
}) => {
  const { gameId } = await playingGame(page);
  const entries = WORDS.map(([term, translation]) => ({ term, translation }));
  const { codes } = await assignWords(await newDevice(), entries);
  const phone = await newDevice(A_PHONE);
  await phone.goto(`/review/card/${codes[0]}`);
  await expectKept(phone, ...KEPT_REVIEW);
  await expectSecureCookies(phone);

  await app.kill();
  await press(page, "ArrowRight");
  await expect(page.getByText("No connection. Keep playing")).toBeVisible();
  const shown = await word(page).innerText();
  await page.reload();
  await expect(word(page)).toHaveText(shown);
  await expect(button(page, "Foul")).toBeEnabled();
  await press(page, "ArrowRight", "Space", "e");
  await expect(heading(page, "2 words guessed")).toBeVisible();
  await expectOfflinePage(phone, "/join");
  await phone.goto("/review");
  await start(phone);
  await knowFlashcard(phone);
  await expect(progress(phone)).toHaveAttribute("aria-valuenow", "1");

  await app.start();
  await phone.goto("/review");
  await expect(phone.getByRole("img", { name: /Answers: 1$/ })).toBeVisible();
  await expect(page.getByText("No connection.")).toHaveCount(0);
  await expect.poll(() => guessedOnServer(page, gameId)).toBe(2);
});
