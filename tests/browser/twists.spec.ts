import type { Page } from "@playwright/test";
import { presetRules } from "@/lib/engine/presets";
import { callApi, expect, expectAccessible, makeAccount, test } from "../support/browser";
import { button, expectFits, heading, nextTurn, press, scores, snap, startTurn } from "../support/projector";

const ENTRIES = [
  { term: "der Hund", translation: "dog", emoji: "🐶" },
  { term: "die Katze", translation: "cat", emoji: "🐱" },
  { term: "das Pferd", translation: "horse", emoji: "🐴" },
  { term: "der Vogel", translation: "bird", emoji: "🐦" },
];
const STUDENTS = ["Ana", "Bo", "Cy", "Dee", "Eli", "Fay"];

const read = (page: Page, path: string) => page.evaluate(async (it) => (await fetch(it)).text(), path);

/** A class with two saved teams, and a way to make its games. */
async function aClass(page: Page, setId: string, hasTwists: boolean) {
  const { id } = (await callApi(page, "POST", "/api/classes", { name: "7b", students: STUDENTS })).body;
  const { students } = (await callApi(page, "GET", `/api/privacy/classes/${id}`)).body.class;
  const sides = [students.slice(0, 3), students.slice(3)].map((team) => team.map((it) => it.id));
  await callApi(page, "PUT", `/api/classes/${id}/groups`, { kind: "teams", groups: sides });
  const newGame = async (ending: object) => {
    const rules = { ...presetRules("standard", "hotSeat", 6), hasTwists, ending };
    const settings = { setIds: [setId], classId: id, sides, rules, preset: "standard", screenLocale: "en" };
    return (await callApi(page, "POST", "/api/games", { ...settings, firstStudentId: null, hatSize: null }))
      .body.id;
  };
  return { id, newGame };
}

/** Sends another game the commands that were played on the screen, with their own times. */
async function replay(page: Page, gameId: string, commands: object[]) {
  const event = await read(page, `/api/games/${gameId}/stream?poll`);
  const { table } = JSON.parse(/^event: frame\ndata: (.*)$/m.exec(event)[1]);
  const hostId = "twin.host";
  await callApi(page, "POST", `/api/tables/${table.id}/host`, { hostId, force: true, queued: [] });
  const batch = { hostId, commands, keepsTimes: true };
  const { answers } = (await callApi(page, "POST", `/api/tables/${table.id}/commands`, batch)).body;
  expect(answers.filter(({ refusal }) => refusal)).toEqual([]);
}

/** Each game shuffles its own hat, so words are named by the order in which they came up. */
async function reportOf(page: Page, gameId: string, table: string) {
  const csv = await read(page, `/api/reports/export?game=${gameId}&csv=${table}`);
  return ENTRIES.toSorted((a, b) => csv.indexOf(a.term) - csv.indexOf(b.term)).reduce(
    (text, { term, translation }, index) => text.replaceAll(`${term},${translation}`, `word ${index}`),
    csv.replaceAll(gameId, "this game"),
  );
}

test("twists and season", async ({ page }) => {
  await makeAccount(page);
  const set = { title: "Tiere", language: "de", translationLanguage: "en", entries: ENTRIES };
  const setId = (await callApi(page, "POST", "/api/sets", set)).body.id;
  const [twisted, plain] = [await aClass(page, setId, true), await aClass(page, setId, false)];
  const twist = page.getByRole("status", { name: "Twist" });
  const standings = page.getByRole("list", { name: "Season table" }).getByRole("listitem");

  const sent = new Map<string, object>();
  page.on("request", (request) => {
    const batch = request.url().endsWith("/commands") && request.postDataJSON();
    if (batch && batch.hostId !== "twin.host") for (const it of batch.commands) sent.set(it.id, it);
  });
  /** Plays a game on the screen, and then the same moves in the class that has no twists. */
  const playBoth = async (ending: object, play: () => Promise<void>) => {
    const [gameId, twinId] = [await twisted.newGame(ending), await plain.newGame(ending)];
    sent.clear();
    await page.goto(`/screen/${gameId}`);
    await play();
    await button(page, "Awards").click();
    // A second click on the main button so soon would be taken for a double tap.
    await page.waitForTimeout(300);
    await button(page, "The season").click();
    await replay(page, twinId, [...sent.values()]);
    for (const table of ["attempts", "students"]) {
      const report = await reportOf(page, gameId, table);
      expect(report).toMatch(/Ana|Bo/);
      expect(report).toBe(await reportOf(page, twinId, table));
    }
  };
  const guessThree = async () => {
    await startTurn(page);
    await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "Space", "e");
    // The third word in a row is worth one more.
    await expect(scores(page)).toHaveText([/der Fuchs.*4$/, /der Berg.*0$/]);
    await nextTurn(page);
  };

  await playBoth({ kind: "circles", circles: 2 }, async () => {
    await button(page, "Choose team names").click();
    await button(page, "der Fuchs").click();
    await expect(page.getByRole("group", { name: "Mascots" }).getByRole("button").nth(1)).toBeDisabled();
    await button(page, "der Berg").click();
    await snap(page, "mascots");
    await button(page, "Done").click();
    await snap(page, "first-turn");
    await guessThree();

    const drawn = await twist.textContent();
    await expectFits(page, "twist");
    await press(page, "u");
    await expect(twist).toBeHidden();
    await nextTurn(page);
    await expect(twist).toHaveText(drawn);

    await startTurn(page);
    await press(page, "Space", "e");
    await nextTurn(page);
    await expect(twist).toContainText("Final round!");
    await snap(page, "final-round");
    await press(page, "m");
    await button(page, "End the game").click();
  });
  await expect(standings).toHaveText([/der Fuchs.*5 points$/, /der Berg.*1 point$/]);

  await playBoth({ kind: "emptyHat" }, async () => {
    await guessThree();
    await expect(twist).toBeVisible();
    await startTurn(page);
    await press(page, "ArrowRight");
    await nextTurn(page);
  });
  await expect(standings).toHaveText([/der Fuchs.*\+5 10 points$/, /der Berg.*\+3 4 points$/]);
  // Each game had three of the four words guessed at first sight.
  await expect(page.getByRole("list", { name: "New in the collection" })).toBeVisible();
  await expectFits(page, "season");

  await page.goto(`/classes/${twisted.id}`);
  await expect(standings).toHaveText([/2 wins.*Ana, Bo, and Cy.*10 points$/, /Dee, Eli, and Fay.*4 points$/]);
  await expect(heading(page, /^[23] words mastered$/)).toBeVisible();
  await expectAccessible(page);
  await snap(page, "class-season", true);
  await button(page, "Start a new season").click();
  await page.getByRole("dialog").getByRole("button", { name: "Start a new season" }).click();
  await expect(standings).toHaveText([/ 0 points$/, / 0 points$/]);
  await button(page, "Hide the season").click();
  await expect(standings).toHaveCount(0);
});
