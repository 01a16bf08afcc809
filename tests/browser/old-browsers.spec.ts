import type { Page } from "@playwright/test";
import { transformSync } from "esbuild";
import { presetRules } from "@/lib/engine/presets";
import { callApi, expect, expectAccessible } from "../support/browser";
import { builtFilesOf } from "../support/built-files";
import { AS_OLD_SAFARI, MISSING } from "../support/old-safari";
import { joinAs, joinCode, pairRemote, tap, test } from "../support/phones";
import { button, heading, snap, word } from "../support/projector";
import { codesOf } from "../support/review-page";
import { stageGame } from "../support/staged-game";

async function openLobby(page: Page) {
  const game = await stageGame(page, {
    rules: presetRules("standard", "hotSeat", 4),
    students: ["Ana", "Bo", "Cy", "Dee"],
    sides: 2,
    settings: () => ({ usesDevices: true }),
  });
  return { ...game, code: await joinCode(page) };
}

/** What Safari 15.4 cannot read and no tool can lower. It does know `@layer`, `:has`, `dvh` and `oklch`. */
const NEWER_CSS =
  /@(container|scope|starting-style)\b|\d(cq(w|h|i|b|min|max)|r?lh)\b|color-mix\(|light-dark\(|\(from |\bsubgrid\b|gradient\([^()]*\bin ok|:(popover-open|user-(in)?valid|modal)\b|:nth-[\w-]+\([^)]* of /g;

/** The rules that apply to `markup`, without those that a browser reads only if it supports what they ask for. */
function rulesInUse(css: string, markup: string) {
  // Laid out by esbuild, a block ends at the first brace that is indented as its start is.
  return (
    transformSync(css, { loader: "css" })
      .code.replace(/^( *)@supports [^]*?^\1\}/gm, "")
      // Tailwind's own rule for an empty date field, which no student's page has.
      .replace("min-height: 1lh", "")
      // Tailwind writes one sheet for the whole app.
      .replace(/^( *)\.((?:[\w-]|\\.)+)[^{,]* \{$[^]*?^\1\}/gm, (rule, _indent, name) =>
        markup.includes(name.replaceAll("\\", "")) ? rule : "",
      )
  );
}

/** The first line that esbuild would have to change for Safari 15.4. */
function tooNew(code: string, loader: "js" | "css") {
  // esbuild grants `\p{…}` only to browsers that know the latest Unicode. Safari has had it since 11.1.
  const supported = { "regexp-unicode-property-escapes": true };
  const [asItIs, lowered] = ["esnext", "ios15.4"].map((target) =>
    transformSync(code, { loader, target, supported }).code.split("\n"),
  );
  return lowered!.find((line, at) => line !== asItIs![at])?.slice(0, 200);
}

/** How a script names each. Iterators' methods and `size` share their names with older ones, and are left to the journeys. */
const NEWER_APIS = MISSING.filter((path) => !/^(Iterator|URLSearchParams)\.prototype/.test(path)).map(
  (path) => path.replace(/^window\.|^\w+\.prototype(?=\.)/, ""),
);
const HARMLESS = [
  // Used only where they exist.
  ".checkVisibility",
  ".startViewTransition",
  ".transferControlToOffscreen",
  "OffscreenCanvas",
  ".userActivation",
  ".vibrate",
  ".wakeLock",
  "requestIdleCallback",
  // Next supplies the first. The others are in a message of React's, and the name of a library's option.
  "URL.canParse",
  ".requestSubmit",
  ".inert",
];
const newerApisIn = (code: string) =>
  NEWER_APIS.filter(
    (name) =>
      !HARMLESS.includes(name) &&
      new RegExp(`${name.replace(".", "\\.").replace(/^\w/, "\\b$&")}\\b`).test(code),
  );

test("the student's pages are built for Safari 15.4 @full", async ({ page, phone }) => {
  const { code, classId } = await openLobby(page);
  const [student, remote] = [
    await joinAs(await phone(), code, "Ana"),
    await pairRemote(page, await phone(), code),
  ];
  const source = (device: Page, path: string) =>
    device.evaluate(async (it) => (await fetch(it)).text(), path);
  const pages = [await source(student, student.url()), await source(remote, remote.url())];
  await student.goto(`/review/card/${(await codesOf(page, classId))[0]}`);
  const set = (
    await callApi(page, "POST", "/api/library", { topic: "food", language: "de", translationLanguage: "en" })
  ).body;
  await callApi(page, "PUT", `/api/review/classes/${classId}/sets/${set.id}`, { dueOn: null });
  for (const path of ["/join", "/review", "/review/round", "/review/school", `/review/sets/${set.id}`])
    pages.push(await source(student, path));

  const files = builtFilesOf(pages);
  const everything = [...files.values()].join();
  for (const sign of [
    "phone-burst",
    "learned-messages",
    "review-rise",
    "round.yourAnswer",
    "canvas.drawing",
    "disableForReducedMotion",
  ])
    expect(everything.includes(sign), `The files that were read hold ${sign}`).toBe(true);
  const markup = [
    ...pages,
    ...[...files].flatMap(([path, code]) => (path.endsWith(".js") ? code : [])),
  ].join();
  const faults = [...files].flatMap(([path, code]) => {
    const found = path.endsWith(".css")
      ? [tooNew(code, "css"), ...(rulesInUse(code, markup).match(NEWER_CSS) ?? [])]
      : [tooNew(code, "js"), ...newerApisIn(code)];
    return found.flatMap((it) => (it ? `${path}: ${it}` : []));
  });
  expect(faults).toEqual([]);
});

test("a student and a remote play without what Safari 15.4 lacks @full", async ({ page, phone }) => {
  const { code } = await openLobby(page);
  const [ana, remote, modern] = [await phone(), await phone(), await phone()];
  for (const it of [ana, remote]) await it.addInitScript(AS_OLD_SAFARI);
  await joinAs(ana, code, "Cy");
  await joinAs(modern, code, "Bo");
  const polyfills = (it: Page) => it.locator("script[src^='/polyfills/']");
  await expect(polyfills(ana)).toHaveCount(1);
  await expect(polyfills(modern)).toHaveCount(0);
  await pairRemote(page, remote, code);
  await tap(remote, "Start playing", "Start");
  const first = await word(remote).innerText();
  await tap(remote, "Guessed");
  await expect(word(remote)).not.toHaveText(first);
  await expect(ana.getByRole("timer")).toBeVisible();
});

test("a browser that is too old is told so, and is offered no seat @full", async ({ page, phone }) => {
  const { code, classId } = await openLobby(page);
  const seated = await joinAs(await phone({ locale: "ar" }), code, "Ana");
  await expect(seated.locator("#too-old")).toBeHidden();
  const game = seated.url();
  const [card] = await codesOf(page, classId);

  // It runs no script, reads no style sheet, and does not know the unit that the page asks about.
  const old = await phone({ javaScriptEnabled: false, storageState: await seated.context().storageState() });
  await old.route(/\.css\b/, (route) => route.abort());
  for (const path of [
    "/join",
    `/join/${code}`,
    `/join/${code}?remote`,
    game,
    "/review",
    `/review/card/${card}`,
  ]) {
    await old.goto(path);
    await old.evaluate(() => {
      for (const style of document.querySelectorAll("style"))
        style.textContent = style.textContent.replace("1dvh", "1unknown");
    });
    await expect(old.locator("body")).toHaveText(/^This browser is too old.*iPadOS 15\.4.*newer\.$/s, {
      useInnerText: true,
    });
    await expect(old.getByRole("button")).toHaveCount(0);
  }
  await snap(old, "phone-too-old");
});

test("a game page whose scripts never start says so @full", async ({ page, phone }) => {
  const { code } = await openLobby(page);
  const ana = await phone();
  await ana.route("**/phone/main.js*", (route) => route.abort());
  await joinAs(ana, code, "Ana");
  const notice = ana.getByText("This page has not started");
  await expect(heading(ana, "Opening the game…")).toBeVisible();
  await expect(notice).toBeHidden();
  await ana.evaluate(() => document.getElementById("not-started")!.getAnimations()[0]!.finish());
  await expect(notice).toBeVisible();
  await expectAccessible(ana);
  await snap(ana, "phone-not-started");

  await ana.unrouteAll();
  await ana.getByRole("link", { name: "Try again" }).click();
  await expect(button(ana, "Change")).toBeVisible();
  await expect(notice).toHaveCount(0);
});

test("a game page whose script fails says so, and keeps its seat @full", async ({ page, browser }) => {
  const { code } = await openLobby(page);
  // Not one of the fixture's phones, on which an error fails the test.
  const ana = await browser.newPage({ baseURL: new URL(page.url()).origin });
  await ana.addInitScript(() => {
    const fail = () => {
      sessionStorage.hasFailed = true;
      throw new Error("Broken");
    };
    if (!sessionStorage.hasFailed) Object.defineProperty(navigator, "wakeLock", { get: fail });
  });
  await ana.goto(`/join/${code}`);
  await button(ana, "Ana").click();
  await button(ana, "Try again").click();
  await expect(heading(ana, "Ana")).toBeVisible();
  await ana.close();
});
