import type { Page } from "@playwright/test";
import { presetRules } from "@/lib/engine/presets";
import { callApi, expect, expectAccessible, makeAccount } from "../support/browser";
import { LONG_NAMES } from "../support/long-names";
import { expectHandy, joinAs, joinCode, recordTraffic, tap } from "../support/phones";
import { WORDS, button, expectFits, heading, nextTurn, press, snap, word } from "../support/projector";
import { test } from "../support/seat-bot";

const EMOJI = [..."🐕🐈🐎🐦🐁🐟🐄🐑🐒🦆🐸🐖"];
const CLUES = ["Es ist ein Tier.", "Man findet es oft im Garten oder im Park."];
const ENTRIES = WORDS.map(([term, translation], index) => ({
  term,
  translation,
  emoji: EMOJI[index],
  clues: CLUES,
}));
const field = (phone: Page) => phone.getByRole("textbox", { name: "Type the word" });

/** Opens the lobby of a new game. The first student explains first, and the third has help. */
async function openLobby(
  page: Page,
  names: string[],
  { format = "everyone", rules = {}, tableSize = null } = {},
) {
  await makeAccount(page);
  const set = { title: "Tiere", language: "de", translationLanguage: "en", entries: ENTRIES };
  const { body: made } = await callApi(page, "POST", "/api/sets", set);
  const { body: group } = await callApi(page, "POST", "/api/classes", { name: "7b", students: names });
  const { body: roster } = await callApi(page, "GET", `/api/privacy/classes/${group.id}`);
  const ids = names.map((name) => roster.class.students.find((it) => it.name === name).id);
  await callApi(page, "PATCH", `/api/classes/students/${ids[2]}`, { support: "help" });
  const { body: game } = await callApi(page, "POST", "/api/games", {
    setIds: [made.id],
    classId: group.id,
    usesDevices: true,
    tableSize,
    sides: tableSize ? [] : ids.map((id) => [id]),
    tables: tableSize ? [ids.slice(0, tableSize), ids.slice(tableSize)] : [],
    firstStudentId: ids[0],
    hatSize: null,
    preset: "standard",
    rules: { ...presetRules("standard", format, names.length), turnSeconds: 120, ...rules },
    screenLocale: "en",
  });
  await page.goto(`/screen/${game.id}`);
  return { gameId: game.id, code: await joinCode(page) };
}

async function type(phone: Page, text: string) {
  await field(phone).fill(text);
  await field(phone).press("Enter");
}

test("everyone guesses", async ({ page, phone, seatBot }) => {
  const { gameId, code } = await openLobby(page, LONG_NAMES);
  await button(page, "Copy the join link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expectFits(page, "guessing-lobby");
  const [explainer, typist, chooser] = [await phone(), await phone(), await phone()];
  for (const [player, it] of [explainer, typist, chooser].entries())
    await joinAs(it, code, LONG_NAMES[player]);
  const bots = await Promise.all(LONG_NAMES.slice(3).map((_, at) => seatBot(gameId, code, at + 3)));
  const [screenTraffic, typistTraffic] = [await recordTraffic(page), await recordTraffic(typist)];
  await button(page, "Start playing").click();
  await expect(heading(page, LONG_NAMES[0])).toBeVisible();
  await expectFits(page, "guessing-ready");

  await tap(explainer, "Start");
  const term = await word(explainer).innerText();
  const other = ENTRIES.find((it) => it.term !== term)!;
  const { emoji } = ENTRIES.find((it) => it.term === term)!;
  const botsRight = 20;
  await Promise.all(bots.map((answer, at) => answer(at < botsRight ? term : other.term)));
  await type(typist, "Schimpfwort");
  await expect(typist.getByText("Not that. Try again!")).toBeVisible();
  await type(typist, term.replace(/^\w+/, term.startsWith("der") ? "das" : "der"));
  await expect(typist.getByText(/^Almost!/)).toBeVisible();
  await expectHandy(typist, "guessing-almost");
  await expect(page.locator("[data-count]")).toContainText(`${botsRight} of`);
  await expectFits(page, "guessing-playing");
  await expectAccessible(page);
  await snap(explainer, "phone-guessing-explainer");
  expect((await screenTraffic()) + (await typistTraffic())).not.toMatch(new RegExp(`${term}|Schimpfwort`));

  await type(typist, term);
  const verdict = await typist.getByText(/^Right!/).innerText();
  await typist.reload();
  await expect(typist.getByText(/^Right!/)).toHaveText(verdict, { useInnerText: true });
  await expectHandy(typist, "guessing-right");
  await expectHandy(chooser, "guessing-choices");
  const offered = await chooser
    .getByRole("group")
    .locator("img")
    .evaluateAll((all) => all.map((it) => it.alt));
  await chooser.getByAltText(offered.find((it) => it !== emoji && it !== other.emoji)).tap();
  await expect(chooser.getByText(/^Not that one/)).toBeVisible();
  await snap(chooser, "phone-guessing-missed");

  await press(page, "ArrowRight");
  await button(page, "Hold").click();
  const result = `${botsRight + 1} of ${LONG_NAMES.length - 1}`;
  await expect(heading(page, `${result} got it`)).toBeVisible();
  await expect(page.locator("[data-revealed]")).toContainText(term);
  await expect(typist.locator("[data-standing]")).toContainText(`${/\d+/.exec(verdict)} points`);
  await expectFits(page, "guessing-reveal");
  await snap(typist, "phone-guessing-reveal");

  await nextTurn(page);
  await button(page, "Let the app explain").click();
  await expect(page.locator("[data-clues]")).toContainText(CLUES[0]);
  await expect(explainer.locator("[data-clues]")).toContainText(CLUES[0]);
  await expectFits(page, "guessing-app");
  await snap(chooser, "phone-guessing-app");
  await press(page, "m");
  await button(page, "Earlier turns").click();
  await expect(page.getByRole("dialog")).toContainText(`${result} got it`);
  await snap(page, "guessing-turns");
  await button(page, "End the game").click();
  await expect(heading(typist, "Well played!")).toBeVisible();
  await snap(typist, "phone-guessing-end");
  await button(page, "Word report").click();
  const rows = page.getByRole("row").filter({ hasText: term });
  await expect(page.getByText(`${result} students`).first()).toBeVisible();
  await expect(rows.filter({ hasText: other.term }).getByRole("cell").last()).toHaveText(
    `${bots.length - botsRight}`,
  );
  await snap(page, "guessing-report", true);
});

test("a table guesses a drawing, and moves on with no projector @full", async ({ page, phone }) => {
  const names = ["Ana", "Ben", "Cem", "Dia"];
  const { code } = await openLobby(page, names, {
    tableSize: 2,
    rules: { mode: "draw", drawsOnScreen: true },
  });
  const [ana, ben] = [await joinAs(await phone(), code, "Ana"), await joinAs(await phone(), code, "Ben")];
  await button(page, "Start playing").click();
  await expect(button(ana, "Start")).toBeVisible();
  await snap(ana, "phone-guessing-ready");
  await tap(ana, "Start");
  const term = await word(ana).innerText();
  await tap(ana, "Hide word and draw");
  await ana.getByRole("img", { name: "The drawing" }).click();
  await expect(ben.getByRole("img", { name: "The drawing" }).locator("*")).not.toHaveCount(0);
  await expectHandy(ben, "guessing-drawing");
  await page.goto(`${page.url()}?table=1`);
  await expect(page.getByRole("img", { name: "The drawing" })).toBeVisible();
  await expectFits(page, "guessing-drawing");
  await page.goto("about:blank");

  await type(ben, term);
  await expect(heading(ana, "1 of 1 got it")).toBeVisible();
  await expect(heading(ben, "Your turn!")).toBeVisible({ timeout: 15_000 });
  // Ben does not start, so the app takes his word, and both of them guess it.
  for (const it of [ana, ben])
    await expect(it.locator("[data-clues]")).toContainText(CLUES[1], { timeout: 40_000 });
});

test("those who wait in Personal guess in silence, for no points @full", async ({ page, phone }) => {
  const names = ["Ana", "Ben", "Cem", "Dia"];
  const { code } = await openLobby(page, names, { format: "personal" });
  const [ana, dia] = [await joinAs(await phone(), code, "Ana"), await joinAs(await phone(), code, "Dia")];
  await button(page, "Start playing").click();
  await tap(ana, "Start");
  const term = await word(ana).innerText();
  await expect(heading(dia, "Guess along in silence")).toBeVisible();
  await expectHandy(dia, "silent-guess");
  await type(dia, term);
  await expect(dia.getByText("Right!", { exact: true })).toBeVisible();
  for (const letter of term.replace(" ", ""))
    await dia.locator("[data-tiles] button:enabled").getByText(letter, { exact: true }).first().tap();
  await expect(dia.getByRole("img", { name: "Right!" })).toBeVisible();
  await tap(ana, "Guessed");
  await expect(field(dia)).toHaveValue("");
});
