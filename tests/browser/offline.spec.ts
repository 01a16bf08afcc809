import { presetRules } from "@/lib/engine/presets";
import { callApi, expect, expectAccessible, makeAccount } from "../support/browser";
import {
  KEPT_GAME,
  KEPT_REVIEW,
  assignAnimals,
  expectAnswersCounted,
  expectKept,
  expectOfflinePage,
  expectRoundSurvivesReload,
  guessedOnServer,
  playingGame,
  progress,
  start,
  test,
  turnOnServer,
} from "../support/offline";
import { joinAs, joinCode, test as onPlainHttp } from "../support/phones";
import { WORDS, button, press, scores, snap, word } from "../support/projector";
import { PHONE, assignWords, codesOf, knowFlashcard } from "../support/review-page";
import { stageGame } from "../support/staged-game";

const ENTRIES = WORDS.map(([term, translation]) => ({ term, translation }));
const noConnection = (page) => page.getByText("No connection.");
const shown = async (page) => [await word(page).innerText(), await scores(page).allInnerTexts()];

async function expectGameSurvivesReload(page) {
  const before = await shown(page);
  await page.reload();
  await expect(button(page, "Foul")).toBeEnabled();
  await expect.poll(() => shown(page)).toEqual(before);
}

test("offline reload", async ({ page, context, network }) => {
  const { gameId, classId } = await playingGame(page);
  const phone = await context.newPage();
  await assignAnimals(page, classId);
  await phone.setViewportSize(PHONE);
  await phone.goto(`/review/card/${(await codesOf(phone, classId))[0]}`);
  await expectKept(phone, ...KEPT_GAME, ...KEPT_REVIEW);

  await test.step("the projector goes on from the same word and score", async () => {
    await press(page, "ArrowRight");
    network.set("cut");
    await press(page, "ArrowRight");
    await expectGameSurvivesReload(page);
    await press(page, "ArrowRight");
    await expect(page.getByText("No connection. Keep playing")).toBeVisible();
    await snap(page, "offline-projector");
  });

  await test.step("review opens, and a reload keeps the round", async () => {
    await phone.goto("/review");
    await expect(noConnection(phone)).toBeVisible();
    await snap(phone, "offline-dashboard");
    await start(phone);
    await knowFlashcard(phone);
    await expectRoundSurvivesReload(phone, 1);
    await knowFlashcard(phone);
    await button(phone, "Turn it over").click();
    await snap(phone, "offline-round");
    await expect(phone.locator("[data-exercise] img").first()).not.toHaveJSProperty("naturalWidth", 0);
  });

  await test.step("every move and answer arrives once", async () => {
    network.set("up");
    await expectAnswersCounted(phone, 2);
    await expect(noConnection(page)).toHaveCount(0);
    expect(await guessedOnServer(page, gameId)).toBe(3);
  });
});

test("review can be installed, and outlasts a network that hangs @full", async ({
  page,
  context,
  network,
}) => {
  const { codes } = await assignWords(page, ENTRIES);
  await page.goto(`/review/card/${codes[0]}`);
  await expectKept(page, ...KEPT_REVIEW);
  const devTools = await context.newCDPSession(page);
  const { data, errors } = await devTools.send("Page.getAppManifest");
  const { icons, ...manifest } = JSON.parse(data!);
  expect([manifest, errors]).toMatchObject([{ short_name: "My words", start_url: "/review" }, []]);
  const touchIcon = await page.locator("head link[rel=apple-touch-icon]").getAttribute("href");
  for (const path of [touchIcon, ...icons.map(({ src }) => src)])
    expect((await page.request.get(path)).headers()["content-type"]).toBe("image/png");

  network.set("hanging");
  await page.reload({ waitUntil: "commit" });
  await start(page);
  await knowFlashcard(page);
  await expect(progress(page)).toHaveAttribute("aria-valuenow", "1");

  network.set("up");
  await page.goto("/review");
  await page.getByText("Settings").click();
  await page.getByLabel("Language of these pages").selectOption("ar");
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", /lang=ar$/);
  const keptLanguage = async () =>
    (await caches.match("/api/offline/page", { ignoreVary: true })).headers.get("content-language");
  await expect.poll(() => page.evaluate(keptLanguage)).toBe("ar");
  network.set("cut");
  await page.setViewportSize(PHONE);
  await page.goto("/games");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await snap(page, "offline-page");
  await expectAccessible(page);
});

test("nothing of one student stays for the next @full", async ({ page, network }) => {
  const { codes, classId, setId } = await assignWords(page, ENTRIES);
  const signIn = async (code: string) => {
    await page.goto(`/review/card/${code}`);
    await expectKept(page, ...KEPT_REVIEW);
  };

  await test.step("signing out offline clears all but the unsent answers", async () => {
    await signIn(codes[0]);
    network.set("cut");
    await start(page);
    await knowFlashcard(page);
    await page.goto("/review");
    await button(page, "Sign out").click();
    await expectKept(page);
    await expectOfflinePage(page, "/review");
    network.set("up");
    await signIn(codes[0]);
    await expect(page.getByRole("img", { name: /Answers: 1$/ })).toBeVisible();
  });

  await test.step("the next student signs in, and opens no page of review", async () => {
    await page.goto("/robots.txt");
    await callApi(page, "POST", "/api/review/session", { code: codes[1] });
    await page.goto("/join");
    await expectKept(page, "/review#stock:…");
    await page.goto("/");
    await expectKept(page);
  });

  await test.step("a card is replaced", async () => {
    await signIn(codes[1]);
    const { students } = (await callApi(page, "GET", `/api/privacy/classes/${classId}`)).body.class;
    await callApi(page, "POST", `/api/review/students/${students.find((it) => it.name === "Bo").id}/code`);
    await page.reload();
    await expectKept(page);
  });

  await test.step("a practice link is withdrawn", async () => {
    const { url } = (await callApi(page, "PUT", `/api/review/sets/${setId}/link`)).body;
    await page.goto(url.slice(url.indexOf("/review/")));
    await button(page, "Start").click();
    await knowFlashcard(page);
    await expectKept(page, "/review/open/…", "/review/open/…#round");
    network.set("cut");
    await expectRoundSurvivesReload(page, 1);
    network.set("up");
    await callApi(page, "DELETE", `/api/review/sets/${setId}/link`);
    await page.reload();
    await expectKept(page);
  });

  await test.step("a shared tablet keeps nothing", async () => {
    await signIn(codes[0]);
    await page.getByText("Settings").click();
    await page.getByText("This is a shared tablet").click();
    await expectKept(page);
  });
});

const isWorkerWaiting = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

test("a new version leaves an open game working, and the next teacher finds none of it @full", async ({
  page,
  context,
  network,
}) => {
  const { gameId } = await playingGame(page);
  network.isNewVersion = true;
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
  });
  expect(state).toBe("installed");
  await press(page, "ArrowRight");
  await expect.poll(() => guessedOnServer(page, gameId)).toBe(1);
  network.set("hanging");
  await press(page, "ArrowRight");
  await expectGameSurvivesReload(page);
  expect(await isWorkerWaiting(page)).toBe(true);

  await test.step("a second tab does not run the game too", async () => {
    network.set("cut");
    const second = await context.newPage();
    await second.goto(page.url());
    await expect(second.getByText("The game cannot be opened yet")).toBeVisible();
    network.isNewVersion = false;
    network.set("up");
    await expect(button(second, "Run it from here")).toBeEnabled();
    await expect.poll(() => guessedOnServer(page, gameId)).toBe(2);
    await second.close();
  });

  await test.step("the new worker takes over once the game is closed", async () => {
    await page.goto("about:blank");
    // The old worker is stopped meanwhile, and then gives no answer.
    const ask = (worker) => worker.evaluate(() => self.registration.waiting === null).catch(() => false);
    await expect.poll(() => Promise.all(context.serviceWorkers().map(ask))).toContain(true);
  });

  await makeAccount(page);
  await page.goto("/games");
  await expectKept(page);
});

test("a substitute plays to the end offline, and keeps nothing once the link is withdrawn @full", async ({
  page,
  context,
  network,
}) => {
  const { gameId } = await playingGame(page);
  await press(page, "ArrowRight");
  const { token } = (await callApi(page, "POST", `/api/games/${gameId}/host-link`)).body;
  await page.goto("/robots.txt");
  const teacher = await context.cookies();
  await context.clearCookies();
  await page.goto("/");
  await expectKept(page);
  await page.goto(`/host/${token}`);
  await page.goto(`/screen/${gameId}`);
  await expectKept(page, ...KEPT_GAME);

  network.set("cut");
  const missing: string[] = [];
  page.on("requestfailed", (request) => /\/_next\//.test(request.url()) && missing.push(request.url()));
  await page.reload();
  await button(page, "Teacher").click();
  await button(page, "End the game").click();
  await expect(word(page)).toHaveCount(0);
  expect(missing).toEqual([]);
  network.set("up");
  await expect.poll(() => turnOnServer(page, gameId)).toBeNull();

  const cookie = teacher.map(({ name, value }) => `${name}=${value}`).join("; ");
  await fetch(`${network.url}/api/games/${gameId}/host-link`, { method: "DELETE", headers: { cookie } });
  await page.reload();
  await expectKept(page);
});

onPlainHttp("on plain http a reload keeps the round, and Stop ends it @full", async ({ page }) => {
  const { codes } = await assignWords(page, ENTRIES);
  await page.goto(`/review/card/${codes[0]}`);
  await start(page);
  await knowFlashcard(page);
  await expectRoundSurvivesReload(page, 1);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  await page.getByRole("link", { name: "Stop the round" }).click();
  await start(page);
  await expect(progress(page)).toHaveAttribute("aria-valuenow", "0");
});

onPlainHttp(
  "a phone has one script, so a new version takes nothing from its game @full",
  async ({ page, phone }) => {
    await stageGame(page, {
      rules: presetRules("standard", "hotSeat", 4),
      students: ["Ana", "Bo", "Cy", "Dee"],
      sides: 2,
    });
    await button(page, "Devices").click();
    const ana = await phone();
    const scripts: string[] = [];
    ana.on("request", (it) => it.resourceType() === "script" && scripts.push(new URL(it.url()).pathname));
    await joinAs(ana, await joinCode(page), "Ana");
    await expect(ana.getByRole("heading", { name: "Ana", exact: true })).toBeVisible();
    expect(scripts).toEqual(["/phone/main.js"]);
  },
);
